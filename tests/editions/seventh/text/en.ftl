edition-seventh = 7th edition
seventh-end-turn = Close the phase
effect-hush = No base Power dice for the enemy
    .about = the enemy has no base Power dice
