"""The full rule behind each prompt, in our own words: a title and the text."""

ON_DEMAND = True

_KEYS = "\nFor your own D6, the left keys are 1 to 3 and the right keys 4 to 6."

CHASE = (
    "The Bad Moon",
    "A player with a Gloomspite Gitz warband may choose, before set-up, to chase the Bad Moon. Everyone who "
    "leads Gitz then counts as a Gitz player.\n"
    "Number the players clockwise. The battleplan sets the rounds and the victory points.",
)

_WHICH_FACE = (
    "Which face",
    "A lone Gitz player rolls a D6 once, and that face shows all battle.\n"
    "Several roll off. The winner rolls for round 1, the next Gitz player to the left for round 2, "
    "and so on. The last face stays." + _KEYS,
)


def _free_ability(name: str, ability: str) -> tuple[str, str]:
    return (
        name,
        f"When a fighter uses {ability}, roll a D6, adding 1 for a Gitz fighter. On 4 or more it costs no "
        "ability dice." + _KEYS,
    )


# By `waiting`, where that has a rule of its own. Otherwise by face.
RULES = {
    "roller": _WHICH_FACE,
    "face": _WHICH_FACE,
    "final": (
        "The end",
        "Add any last points, and NEXT gives the battle to whoever has most. If the battleplan says "
        "otherwise, name the winner or play an extra round.",
    ),
    "over": ("The end", "The battle is decided. UNDO still works."),
    "grinnin": _free_ability("Grinnin'", "Onslaught"),
    "howlin": _free_ability("Howlin'", "Rush"),
    "glowin": (
        "Glowin'",
        "A Gitz fighter cannot use abilities while a friend that it can see is within 3 inches.",
    ),
    "glowerin": (
        "Glowerin'",
        "After each initiative phase, the player last in the order picks one enemy fighter.\n"
        "Until the round ends it has 1 less Attacks, or 2 less if it is Gitz, but never below 1.",
    ),
    "spittin": (
        "Spittin'",
        "After each initiative phase, the player last in the order rolls a D3 and picks up to that many "
        "enemy fighters. Each takes D3 damage, rolled separately.\n"
        "For your own D3, press 1, 2 or 3 in either column.",
    ),
    "lurkin": (
        "Lurkin'",
        "In each reserve phase, take turns in initiative order to roll for one reserve: a D6, adding 1 for a "
        "Gitz fighter. On 5 or more it arrives at once.\nPass when all of yours are rolled for." + _KEYS,
    ),
}
