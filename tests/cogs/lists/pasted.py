"""Lists of our own, each in one of the layouts that players paste. Their points are made up."""

CATHAY = """\
===
Lantern Road [1190 pts]
Warhammer: The Old World, Grand Cathay, Open War
===

++ Characters [700 pts] ++

Shugengan Lord [330 pts]
- Hand weapon
- Wizard [Level 3 Wizard]
- General
- Great Spirit Longma
- Clockwork Compass
- Lore of Yang
- Battle Magic

Astromancer [150 pts]
- Hand weapon
- Wizard [Level 1 Wizard]
- Cloak of Po Mei
- Elementalism

Lord Magistrate [120 pts]
- Hand weapon
- Light armour
- Maw Shard

++ Core Units [260 pts] ++

20 Jade Warriors [160 pts]
- Hand weapons
- Shields

5 Jade Lancers [140 pts]
- Cathayan lances
- Jade Lancer Officer (champion) [Ring of Jet + Charmed Shield]

++ Rare Units [230 pts] ++

Cathayan Sentinel [230 pts]
- Great blade
- Jade Sentinel

---
Created with "Old World Builder"
"""
TOMB_KINGS = """\
===
Dry River [900 pts]
Warhammer: The Old World, Tomb Kings of Khemri, Open War
===

++ Characters [600 pts] ++

Tomb King [200 pts]
- Great weapon
- Heavy armour
- General

High Priest [250 pts]
- Hand weapon
- Wizard [Level 3 Wizard]
- 2x Tablet of Tahoth
- Enkhil’s Kanopi
- Necromancy

Mortuary Priest [90 pts]
- Hand weapon
- Scroll of Withering
- Illusion

++ Core Units [100 pts] ++

20 Skeleton Warriors [100 pts]
- Hand weapons
- Shields

++ Rare Units [135 pts] ++

Casket of Souls [135 pts]
- Hand weapons
"""
DWARFS = """\
## Deep Cellar [1000 pts]
Warhammer: The Old World, Dwarfen Mountain Holds, Open War

### Characters [600 pts]
- King [160 pts]
 -# (Great weapon, Full plate armour, General)
- Anvil of Doom [270 pts]
 -# (Hand weapons, Shields, Master Rune of Balance)
- Runesmith [140 pts]
 -# (Hand weapon, Heavy armour, Master Rune of Calm, Rune of Spellbreaking)

### Core Units [200 pts]
- 20 Dwarf Warriors [200 pts]
 -# (Hand weapons, Heavy armour, Shields, Veteran (champion), Standard bearer)

### Special Units [200 pts]
- 10 Brotherhood of Grimnir [200 pts]
 -# (Hand weapons, Shrine Keeper)
"""
DAEMONS = """\
Daemons of Chaos - Nine Lies - [1100 pts]

## Characters [800 pts]
Lord of Change [450 pts]: Hand Weapon, General, Wizard Level 3, Daemonology, Twin Heads, Power Vortex
Daemonic Herald of Khorne [150 pts]: Hand Weapon, Spell Eater, Collar of Khorne

## Core [400 pts]
15 Pink Horrors of Tzeentch [220 pts]: Hand Weapons, Standard Bearer, Icon of Sorcery
10 Bloodletters of Khorne [180 pts]: Hellblades, Standard Bearer, Great Standard of Sundering
"""
