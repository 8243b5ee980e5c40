"""The full rule behind each prompt, in our own words: a title and the text."""

ON_DEMAND = True

PLACING = (
    "Before play",
    "Nobody builds an Objective deck. With all fighters placed, roll off. The winner stands the Gargant on "
    "two hexes wholly in neutral territory, as near the middle as it can go.\n"
    "It overhangs: always say which two hexes it holds. For cards it is a fighter of a third warband, and "
    "nobody's friend.\n"
    "Its Health, save and attacks are on its card. Our Health of 25 is only a stand-in.",
)

_TURN = (
    "Damage and glory",
    "When you damage the Gargant, press 1, 2 or 3 in your column. For more, then turn the knob.\n"
    "Uninspired, it gives 1 glory for each damage. Inspired, it gives 1 glory a blow, however hard.\n"
    "When any fighter is slain, press Slain: the other player gains the bounty.\n"
    "Slay it and most glory wins when the round ends. If it outlasts the last round, you both lose.\n"
    "ROLL opens the dice. Hold UNDO to redo. Press the knob for the menu.",
)

# By `waiting`, or by what is on show while waiting for NEXT.
RULES = {
    "first": (
        "A new round",
        "Roll off for the first turn. The underdog, who has less glory as the round begins, wins a tie.\n"
        "The Gargant always goes first. Then come the first player and the second, four times over.",
    ),
    "turn": _TURN,
    "hide": (
        "Thickening Hide",
        "The Gargant was not on Guard, so it goes on Guard. That is its whole activation.\n"
        "On Guard, both shields and dodges save. If a card removes the token, say so under Corrections.",
    ),
    "control": (
        "Control",
        "Already on Guard, the Gargant Rampages. Roll off to control it: the underdog wins a tie.\n"
        "If just one warband is wiped out, that player controls it with no roll.",
    ),
    "rampage": (
        "Rampage",
        "1. Kick: you may push one adjacent fighter one hex. It takes 1 damage, moved or not.\n"
        "2. Move: push the Gargant by two of its move diagrams, or one twice. Fighters and blocked hexes "
        "bar its way. If it cannot move at all, press Blocked: it Bellows.\n"
        "3. Attack: you may use one attack on its card against a fighter in range. Made or declined, "
        "press NEXT.\nIf nobody is in range, press No foe: it Regenerates, or Bellows if inspired.",
    ),
    "regenerate": (
        "Regeneration",
        "Uninspired, with nobody in range, it heals. Its controller rolls four save dice, and each shield or "
        "crit removes 1 damage. Nobody loses glory.",
    ),
    "bellow": (
        "Bellow of Outrage",
        "Every fighter but the Gargant takes 1 damage. Press Slain for each one that falls: the other player "
        "gains its bounty.",
    ),
    "fall": (
        "Slain",
        "Finish the round's turns without the Gargant. Bounties still count. Then most glory wins.",
    ),
    "end-phase": (
        "End Phase",
        "Play the End Phase as usual, with no objectives. Guard tokens come off as it finishes.\n"
        "If the Gargant stands after the last one, both players lose.\n"
        "The pace is the damage that each remaining turn must deal, on average, to slay it in time.",
    ),
    "over": (
        "The end",
        "With the Gargant slain, most glory wins, and the core tie-breaks may settle a draw. If it still "
        "stands, both players lose.\nUNDO still works.",
    ),
}
RULES["heal"] = RULES["regenerate"]
