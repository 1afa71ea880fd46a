## Army lists that cannot be read

-list-export = Выгрузите ростер заново: JSON или текст из Old World Builder либо JSON, .ros, .rosz или текст из New Recruit.

refusal-list-empty = Этот ростер пуст. { -list-export }
refusal-list-damaged = Файл обрезан или повреждён. { -list-export } Если текст не помещается, приложите его файлом.
refusal-list-pdf = Это PDF, а их я не читаю. { -list-export }
refusal-list-picture = Это картинка, а их я не читаю. { -list-export }
refusal-list-not-text = Это не текст в UTF-8. Приложите файл из билдера как есть или вставьте ростер в `/army import`.
refusal-list-unknown = Это не ростер, или его формат мне незнаком. { -list-export }
refusal-list-zip = Это документ или архив, где нет ровно одного ростера. Приложите сам файл ростера или вставьте его текст.
refusal-list-too-big = Файл больше { $most } МБ, в архиве или после распаковки. Выгрузите один ростер или вставьте его текстом.
refusal-list-too-long = Этот текст куда длиннее любого ростера. Выгрузите только один ростер.
refusal-list-too-deep = Глубина вложенности в файле больше { $most }: у ростеров так не бывает. { -list-export }
refusal-list-entities = В файле объявлены сущности XML: у ростеров так не бывает. { -list-export }
refusal-list-other-game = Это ростер для другой игры: { $game }. Выгрузите ростер для редакции этой партии: The Old World или 6-й.
refusal-list-other-edition =
    { $found ->
        [sixth] Это ростер 6-й редакции, а партия идёт по The Old World. Выгрузите ростер для The Old World или начните партию по 6-й.
       *[old-world] Это ростер для The Old World, а партия идёт по 6-й редакции. Выгрузите ростер 6-й редакции из New Recruit или начните партию по The Old World.
    }

## Notes on one model in the preview

import-default-lore = Школа магии не выбрана, поэтому взята та, что стоит в билдере по умолчанию.
import-no-lore = Нет школы магии, а значит, и заклинаний. Выберите её кнопкой **Изменить** или позже добавьте заклинания из своей книги через `/wizard learn`.
import-unknown-lore = Я не знаю школу { $lore } в этой редакции. Выберите школу кнопкой **Изменить** или позже добавьте заклинания через `/wizard learn`.
import-several-lores = В ростере несколько школ магии. Взята первая.
import-level-inferred = Уровень не указан. Взят { $level }-й: на один ниже первого улучшения.
import-level-from-dice = Уровень не указан. Взят { $level }-й: по числу кубиков Силы.
import-two-levels = В ростере указаны уровни { $low } и { $high }. Взят больший.
import-several = Таких моделей в ростере { $count }, взята одна. Если каждая действует сама по себе, добавьте остальные позже.
import-name-shortened = Имя не помещалось и сокращено.
import-too-many-items = Вещей слишком много. Взято с начала списка: { $most }.

## Notes on the whole army

import-no-wizards = В ростере нет волшебников. Ничего страшного: рассеивать всё равно можно.
import-maybe-wizard = У модели { $name } есть школа магии, но нет уровня, поэтому я не считаю её волшебником. Если это не так, позже нажмите **Добавить волшебника**.
import-too-many-models = Моделей слишком много. Прочитано с начала списка: { $most }.
import-dice-differ = Кубики не сходятся. В ростере кубиков Силы { $listed_power }, рассеивания { $listed_dispel }; у меня выходит { $power } и { $dispel }. Проверьте уровни и вещи.
