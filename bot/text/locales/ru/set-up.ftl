# Setting up: armies, their items and their forms.

button-add = Добавить волшебника
button-import = Загрузить ростер
button-begin = Начать: ходят { $side }
button-remove = Убрать волшебника
button-give = Добавить вещь
button-custom-item = Создать свою вещь
button-mend = Изменить: { $name }
button-confirm = Подтвердить
menu-mend = Изменить модель
field-list = Вставьте текст ростера из билдера
field-name = Имя или название
field-rank = Уровень или тип модели
field-lore = Школа магии
field-faction = Списки заклинаний фракции
field-spells = Заклинания, только если уже выбраны
field-bearer = Кто несёт
field-items = Волшебные вещи, через запятую
field-effect = Эффект
field-on = На что действует
field-amount = Величина
field-uses = Как часто
field-roll = Какой бросок
field-target = Цель
field-modifier = Модификатор
field-declare = Какие вещи заявить
field-value = Сложность, если не как в книге
field-resistance = Сопротивление к волшебству
field-rolled = Что выпало на столе, например 3 4
rank-level = Волшебник { $level }-го уровня
rank-leave-out = Не брать эту модель

event-game-started = **Новая партия** · { $edition }.
start-opponent = { $player }, ваша сторона — { $side }.
start-join = Чтобы присоединиться, нажмите **Играть**.
start-steps =
    {""}**1.** Каждый из вас: нажмите **Добавить волшебника** или **Загрузить ростер**.
    {""}**2.** Тайно раздайте волшебные вещи кнопкой **Добавить вещь**.
    {""}**3.** Когда оба готовы, нажмите **Начать**. Всё недостающее брошу я.
event-set-up-closed = **Подготовка окончена** · Первыми ходят { $side }.
event-wizard-added = **Пополнение** · { $side }: в армию вступает { $wizard }.
event-wizard-removed = **Модель убрана** · { $side }: армию покидает { $wizard }.
event-army-mustered = **Ростер загружен** · { $side } { $count ->
    [0] играют без волшебников
    [one] выставляют { $count } модель с магией
    [few] выставляют { $count } модели с магией
   *[many] выставляют { $count } моделей с магией
    }.
event-model = { $wizard }, { $kind ->
    [runesmith] Рунный Кузнец
    [runelord] Рунный Лорд
    [anvil] Наковальня Рока
    [other] не волшебник
   *[wizard] уровень { $level }
    }{ FILLED($lore) ->
    [yes] , { $lore }
   *[no] {""}
    }
event-knows = { $wizard } знает { $spells }.
event-no-spells = ⚠️ { $wizard } без школы магии, а значит, и без заклинаний. Добавьте их через `/wizard learn`.
event-item-given = **Выдано тайно** · { $wizard } получает { $items }.
event-item-taken = **Убрано** · { $wizard } больше не несёт { $items }.

preview = **Ваш ростер** · Это видите только вы. До подтверждения ничего не изменится.
preview-factions = - Списки для замены: { $lores }
preview-unknown = - ❓ Не распознано: { $items }
preview-unknown-advice = Вещи с ❓ пропущены. Если какая-то влияет на магию, добавьте её позже кнопкой **Вещи…**
preview-too-many = Моделей у стороны может быть не больше { $most }. Уберите лишние.
preview-replaces = Этот ростер заменит ваших нынешних волшебников.

refusal-first-not-seated = Первым может ходить только участник партии. Укажите одного из игроков или уберите `first`.
-nearest = Похожие:
refusal-name-empty = Имя пустое. Введите его.
refusal-name-too-long = Слишком длинно: символов { $length }, а помещается { $most }. Сократите.
refusal-name-taken = Имя { $name } занято. Выберите другое или добавьте номер.
refusal-ambiguous-name = Под «{ $typed }» подходят: { $near }. Введите точнее.
refusal-unknown-wizard = У вас нет волшебника «{ $typed }». { $count ->
    [0] Добавьте его через `/wizard add`.
   *[other] { -nearest } { $near }.
    }
refusal-unknown-spell = Заклинания «{ $typed }» здесь нет. { $count ->
    [0] {""}
   *[other] { -nearest } { $near }.{" "}
    }Если я его не знаю, добавьте через `/wizard learn`.
refusal-unknown-new-spell = Я не знаю заклинания «{ $typed }». { $count ->
    [0] {""}
   *[other] { -nearest } { $near }.{" "}
    }Чтобы создать своё, укажите `value`.
refusal-unknown-casting = Заклинания «{ $typed }» здесь нет. { $count ->
    [0] Что сейчас в игре, покажет `/game status`.
   *[other] { -nearest } { $near }.
    }
refusal-unknown-lore = Я не знаю школы «{ $typed }». { $count ->
    [0] {""}
   *[other] { -nearest } { $near }.{" "}
    }Если нужной нет, не указывайте школу и добавьте заклинания через `/wizard learn`.
refusal-unknown-faction = Я не знаю списка фракции «{ $typed }». { $count ->
    [0] {""}
   *[other] { -nearest } { $near }.{" "}
    }Если нужного нет, добавьте заклинания через `/wizard learn`.
refusal-unknown-item = Я не знаю вещи «{ $typed }». { $count ->
    [0] {""}
   *[other] { -nearest } { $near }.{" "}
    }Если она влияет на магию, создайте свою вещь.
    .next = Ни одна из названных вещей не добавлена.
refusal-unknown-held-item = Подходящей вещи «{ $typed }» у вас нет. { $count ->
    [0] {""}
   *[other] { -nearest } { $near }.{" "}
    }Ваши вещи покажет `/army show`.
refusal-no-wizards = У вас нет волшебников. Добавьте через `/wizard add`.
refusal-too-many-wizards = Моделей у стороны может быть не больше { $most }. Сначала уберите одну.
refusal-too-many-spells = { $wizard } уже знает максимум заклинаний: { $most }. Уберите одно через `/wizard learn forget`.
refusal-too-many-items = { $wizard } столько не унесёт: вещей может быть не больше { $most }. Сначала уберите одну.
refusal-bad-level = Уровень волшебника — от { $least } до { $most }. Укажите один из них.
refusal-level-needs-wizard = Уровень бывает только у волшебника. Уберите `level` или `kind`.
refusal-import-too-late = Подготовка окончена, и ростером армию уже не заменить. `/wizard add` по-прежнему работает.
refusal-no-lore = У модели { $wizard } нет школы магии, и заклинания брать неоткуда. Добавьте их через `/wizard learn`.
refusal-no-spells = { $wizard } пока не знает заклинаний. Поможет `/wizard spells` или `/wizard learn`.
refusal-spells-known = { $wizard } уже знает свои заклинания. Изменить их можно через `/wizard learn`.
refusal-not-begun = Партия ещё не началась. Когда обе армии готовы, введите `/game begin`.
refusal-begun = Партия уже началась. `/game status` покажет, как она идёт.
