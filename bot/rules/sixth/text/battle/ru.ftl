sixth-field-ap = { $strength ->
    [yes] Модификатор брони, кроме Силы
   *[no] Модификатор брони, с учётом Силы
    }
battle-holds = **Держится**
battle-save-modifier = Броня с { SIGNED($modifier) }: учту сам
battle-poison-wounds = Ядовитых попаданий, ранящих без броска: { $count }
battle-only-poison = Остальные попадания ранить не могут.
battle-flaming-ends = Одна рана огнём лишает отряд регенерации до конца битвы.
battle-stubborn-ignores = Упорные: разница в итоге боя не учитывается.
battle-slow = Два кубика: Движение до 6.
battle-fast = Три кубика: Движение больше 6.
battle-catches = Отряд, бежавший на { $inches }″ или меньше, уничтожен.
refusal-poison-unsourced = У меня нет источника о яде при 7+ на попадание. Договоритесь и бросьте без `poison`.
refusal-skill-unsourced = У меня нет источника о навыке 0. Задайте порог: `10d6 hit 3+ wound 4+`.
refusal-doubling-unsourced = У меня нет источника о множественных ранах по горючей цели. Назовите что-то одно, а о втором договоритесь.
refusal-ward-unmodified = Оберег не модифицируется. Уберите его модификатор.
refusal-cannot-rally = Отряд, в котором меньше четверти моделей, собраться не может, поэтому кубики не брошены.
