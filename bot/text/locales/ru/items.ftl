# What is said of items in any edition.

choose-query = **{ $item }** ({ $wizard }) · { $query }
choice-yes = Да
choice-no = Нет
button-use = Применить
button-switch-off = Выключить
hint-does = { $does }
second-hand = { $gist } (с чужих слов)
items-against-wounds = Это видите только вы: у вас есть вещь, которая может защитить от ран этого заклинания.
effect-reroll-one-die = Перебросить один кубик
    .about = перебрасывает один кубик броска

event-item-does = 🗝️ **{ $item }**: { $does }.
event-item-used = **{ $item }** · { $wizard } применяет эту вещь.
event-item-second-hand = ✎ { $item } я знаю только с чужих слов. Сверьтесь с книгой.

refusal-item-not-now = { $item } сейчас применить не к чему. Что можно применить, покажут **Вещи…** под кнопкой **Ещё…**
refusal-must-answer = Этот вопрос нельзя пропустить. Ответьте на него и играйте дальше.
