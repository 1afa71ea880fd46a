# Buttons and menus (at most 80 characters, with names), and forms (at most 45).

button-add = Добавить волшебника
button-import = Загрузить ростер
button-begin = Начать: ходят { $side }
button-help = Справка
button-page-options = Ещё…
button-page-items = Вещи…
button-page-table = Стол
button-page-rules = Домашние правила
button-page-end = Завершить партию…
button-page-stats = Статистика
button-page-log = Журнал
button-page-export = Экспорт
button-end = Завершить партию

button-spells = Определить заклинания
button-pick = Выбрать заклинание
button-trade = Заменить заклинание
button-keep = Оставить заклинания
button-keep-all = Оставить все заклинания
button-roll-rest = Остальные броском

button-cast = Бросить заклинание
button-dispel = Рассеять
button-more-dice = Больше кубиков
button-reroll = Применить
button-pass-dispel = Пропустить
button-pass-reroll = Принять
button-standing = Не рассеивать в ход соперника
button-standing-withdraw = Снова предлагать рассеять
button-drop = Снять заклинание
button-state = Состояние волшебника
button-remove = Убрать волшебника
button-forget = Забыть
button-restore = Ввести в игру
button-give = Добавить вещь
button-take = Убрать вещь
button-learn = Выучить
button-custom-item = Создать свою вещь
button-again = { $count } на { $target }+

button-anyway = Всё равно сделать
button-fix-roll = Исправить последний бросок
button-fix-pool = Исправить
button-rule-on = Включить: { $rule }
button-rule-off = Выключить: { $rule }

button-mend = Изменить: { $name }
button-confirm = Подтвердить
button-log-first = В начало
button-log-earlier = Раньше
button-log-later = Позже
button-log-last = В конец

menu-moves = Выберите действие
menu-choose = Выберите вариант
menu-forms = Бросок с целью, модификатором или вещами
menu-mend = Изменить модель

choice-dice = { $count ->
    [0] без кубиков из пула
    [one] { $count } кубик
    [few] { $count } кубика
   *[many] { $count } кубиков
    }
choice-resistance = Сопротивление к волшебству{ $count ->
    [0] {""}
   *[other] {" "}({ $count })
    }

choose-army = За какую армию?
choose-wizard = Какой волшебник?
choose-spell = Какое заклинание?
choose-state = Какое состояние?
choose-item = Какая вещь?
choose-value = С какой сложностью?
choose-drain = В игре Drain Magic. Если его заклинатель в пределах 24″, берите большую сложность.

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
