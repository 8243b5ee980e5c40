"""Every screen that a whole game does not open. Each walk starts at the game in play, and ends at one."""

from tools.bench.club import LONG_GAME
from tools.bench.players import GAMES, Players, others


def everything(players: Players) -> None:
    """Of a long game in a full journal, and then the start of each other game."""
    game = players.state["game"]
    of_the_game(players)
    if players.has_a_script():
        mend(players, LONG_GAME)
    of_the_evening(players)
    if players.has_a_script():
        join(players, game)
        end_early(players)
        players.do("c", "c", "next")  # Again
        players.await_game(game)
    for other in others(game):
        players.leave_game()
        players.start(other)


def a_whole_game(players: Players, game: str, every_screen: bool) -> None:
    players.leave_game()
    players.start(game)
    every_screen = every_screen and players.has_a_script()
    if every_screen:
        players.play_to_a_score()
        of_the_game(players)
    players.play_to_the_end()
    if every_screen:
        join(players, game)
        end_early(players)


def of_the_game(players: Players) -> None:
    if not players.has_a_script():  # its keys are unknown
        players.menu("Log")
        return players.do(-5, "next")
    players.do(2, "undo", "b", 2, "a", "undo", "redo")
    players.menu("Roll a D6")
    players.do("roll", "undo")
    players.close_menus()
    players.menu("Corrections")
    players.choose("Glory" if "glory" in players.state else "Points")
    players.do("undo")
    players.close_menus()
    if "glory" in players.state:
        players.menu("Dice tray")
        players.do(4, "c", "roll", "next")
    if "damage" in players.state:
        players.menu("Pace")
        players.do("a")
        players.close_menus()
    return mend(players, 0)


def mend(players: Players, moves_back: int) -> None:
    """Add 1 to the first score from that far back that can be mended, and then take the mend back."""
    players.menu("Log")
    players.do(-1, 1)
    for _ in range(moves_back // 100):
        players.do(-100)
    for _ in range(20):
        if players.see("Mend"):
            players.do("b")
            players.expect("Mend it")
            players.do("b", 1, "next")
            if players.see("This will change"):
                players.do("c")
                players.expect("Mended")
                return players.do("undo")
            players.do("a", "undo")
        players.do(1 if moves_back else -1)
    return players.expect("a score to mend")


def of_the_evening(players: Players) -> None:
    players.menu("Standings")
    players.do(1, "c")
    players.menu("Name the players")
    players.do(1, "next")
    for turn in (3, -3):  # and off again, or each blink of "Time is up" could be timed as a key's answer
        players.menu("Time limit")
        players.do(turn, "next")
        players.close_menus()
    players.menu("Past games")
    for _ in range(2):  # so that one, at least, is of another kind
        players.do(-1, "c")
        players.expect("Log")
        players.do(-5, "a")
    players.do("undo")
    players.close_menus()
    game = players.state["game"]
    players.leave_game()
    players.choose(GAMES[others(game)[-1]])
    players.do("undo", "undo")  # second thoughts
    players.menu("Self-test")
    players.do("a", "b", "redo")
    players.close_menus()


def join(players: Players, game: str) -> None:
    """With one player from the roster, and a new one. A full journal is erased to make room."""
    players.leave_game()
    players.choose(GAMES[game])
    players.find("Player 1", "b")
    players.do(3, "b", 1, 300, "b")
    players.expect("Name:")
    players.do("p1-1", "p2-1", 2, "c")
    players.find("Join a game", "b")
    players.do(1, "next", 1, "b", 1, "next")
    players.await_game(game)


def end_early(players: Players) -> None:
    players.menu("End the game")
    players.do("c")
    if not players.state["result"]:
        players.do("next")
