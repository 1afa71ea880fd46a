## /roll

roll-by = Бросают { $side }
roll-each = С { SIGNED($modifier) } на каждом кубике нужно { $needed } или больше.
roll-hits = { $count ->
    [one] { $count } попадание
    [few] { $count } попадания
   *[many] { $count } попаданий
    }
roll-misfires = { $count ->
    [one] { $count } осечка
    [few] { $count } осечки
   *[many] { $count } осечек
    }

refusal-roll-unreadable = Не понимаю этот бросок. Начните с кубиков: `2d6`, `d3+1`, `20d6 4+`, `scatter` или `artillery`.
refusal-roll-too-long = Слишком длинная запись: символов может быть не больше { $most }. Попробуйте так: `20d6 4+ на попадание`.
refusal-roll-label-too-long = Слишком длинная подпись: символов может быть не больше { $most }. Например: `2d6 чардж`.
refusal-roll-count = Кубиков в одном броске может быть от 1 до { $most }, например `20d6`.
refusal-roll-scatter-count = Кубиков смещения в одном броске может быть до { $most }, например `3 scatter`.
refusal-roll-sides = Я бросаю D6, D3, кубики смещения и артиллерийские. Попробуйте `2d6`, `d3+1` или `20d6 4+`.
refusal-roll-mixed-dice = Бросайте кубики одного вида за раз: `2d6`, потом `d3`. Вместе идут только `scatter artillery`.
refusal-roll-takes-no-options = Для кубиков смещения и артиллерийских указываются только число и подпись, например `2 artillery пушка`.
refusal-roll-unknown-option = Не понимаю, что «{ $typed }» должно сделать с броском. Попробуйте `2d6+1`, `20d6 4+ r1` или `3d6 kh2`. Если это подпись, поставьте перед ней `#`.
refusal-roll-option-twice = В броске может быть один порог, один переброс и один отбор, как в `20d6 4+ r1`, так что «{ $typed }» лишнее. Если это подпись, поставьте перед ней `#`.
refusal-roll-modifier = Модификатор может быть до { $most } в любую сторону, например `2d6+3`.
refusal-roll-target = Порог задаётся для каждого кубика и не может быть меньше 1. Лучший результат такого кубика — { $best }. Попробуйте `20d6 4+` или, для суммы, `2d6`.
refusal-roll-reroll = Я перебрасываю низкие значения, от `r1` до `r{ $most }`: `20d6 r2` перебросит единицы и двойки.
refusal-roll-reroll-needs-target = Чтобы перебросить неудачи, нужен порог, например `20d6 4+ rf`.
refusal-roll-keep = Оставьте хотя бы один кубик, но не больше, чем бросаете ({ $count }): `3d6 kh2` оставит два лучших.

## aethyr verify: plain text for a terminal

refusal-proof-too-big = Файл больше { $megabytes } МБ: такой не проверить.
refusal-proof-not-json = Файл обрезан, или это не JSON в UTF-8. Скачайте его заново через /game export.
refusal-proof-not-export = Это не экспорт партии. Получите его через /game export.
refusal-proof-other-scheme = Файл не использует { $scheme }, а других схем эта версия Aethyr не проверяет.
refusal-proof-malformed = Экспорт повреждён: значение в { $where } неполное или не того типа.
refusal-proof-commitment-unreadable = Отпечаток — это 64 шестнадцатеричные цифры. Скопируйте его со стартовой карточки партии.
refusal-proof-other-commitment = В файле другой отпечаток, { $commitment }: файл из другой партии или изменён.
refusal-proof-roll-missing = Бросок { $n } пропущен или стоит не на месте.
refusal-proof-bad-key = Бросок { $n } не сходится: его ключ не ведёт к отпечатку.
refusal-proof-bad-dice = Бросок { $n } не сходится: его кубики не следуют из ключа и одноразового числа.
refusal-proof-history-order = Бросок { $n } пропущен в истории или стоит там не на месте.
refusal-proof-history-dice = Бросок { $n } не сходится: в истории не те кубики, что доказаны.
refusal-proof-stray-dice = На шаге { $step } истории есть кубики, которых не бросали ни бот, ни игроки за столом.

verify-proved =
    { $rolls ->
        [0] Доказывать пока нечего: под отпечатком { $commitment } нет бросков.
       *[other] Доказано: все броски по порядку и без пропусков следуют из отпечатка { $commitment }, и в истории те же кубики. Бросков: { $rolls }, кубиков: { $dice }.
    }
verify-commitment-matches = Это тот отпечаток, который вы указали.
verify-commitment-unchecked = Теперь сверьте отпечаток со стартовой карточкой партии или передайте его через --commitment. Если они различаются, ничего не доказано.
verify-table-dice =
    { $count ->
        [one] Не доказано: { $count } кубик брошен за столом и введён вручную.
        [few] Не доказано: { $count } кубика брошены за столом и введены вручную.
       *[many] Не доказано: { $count } кубиков брошены за столом и введены вручную.
    }
verify-not-proved =
    Не доказано, что файл полон и совпадает с тем, что видели в канале. Сверьте с каналом номер последнего броска и все спорные броски.
    Не доказано, что владелец запускал бота без изменений. Изменив код, он мог бы незаметно выкинуть бросок и повторить его.
    Не проверены исходы и суммы в истории. Проверены только кубики.

button-again = { $count } на { $target }+

roll-successes = { $count ->
    [one] { $count } успех
    [few] { $count } успеха
   *[many] { $count } успехов
    }
roll-faces = Выпало на D6: { $dice }
roll-rerolled = Переброс: { $old } → { $new }
roll-hit = Попадание (стрелка { $degrees }°)
roll-bearing = Стрелка { $degrees }°
roll-misfire = Осечка
roll-unrecorded = Не записано: этот бросок вне партии.
