"""`gargant-box balance --played`, on games between warbands whose true answer is known, and `--settings`."""

import json
import random
from fractions import Fraction

import pytest

from gargant_host.analysis import played
from gargant_host.analysis.balance import Matchup, Warband, slaying_chances, suggest_health
from gargant_host.cli import main
from gargant_host.records.text import record_text
from known_matchups import record_of
from playing import record

PLAIN = Warband(2, "hammer", 2, 4)
EVEN = Matchup((PLAIN, PLAIN), (1, "shield"), Fraction(1, 4), 4, 13)
FIERCE = Matchup(
    (Warband(3, "hammer", 3, 4), Warband(3, "swords", 2, 6)),
    (1, "shield"),
    Fraction(1, 2),
    4,
    13,
    (2, "shield"),
)


def balance(capsys, *words):
    assert main(["balance", *map(str, words), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def write_games(folder, games):
    dice = random.Random(games)
    for number in range(games):
        (folder / f"{number}.txt").write_text(record_text(record_of(EVEN, 20, dice)))


@pytest.mark.parametrize(("matchup", "health"), [(EVEN, 14), (EVEN, 25), (EVEN, 50), (FIERCE, 22)])
def test_it_finds_the_true_health_whatever_was_played_and_its_range_is_honest(matchup, health):
    dice, chances = random.Random(health), slaying_chances(matchup)
    games = [played.played(record_of(matchup, health, dice)) for _ in range(300)]
    for wanted in (0.3, 0.5, 0.75):
        assert abs(played.suggest(games, wanted).health - suggest_health(chances, wanted)) <= 1
    nights = [played.suggest(games[at : at + 10], 0.5) for at in range(0, 300, 10)]
    assert sum(night.low <= suggest_health(chances, 0.5) <= night.high for night in nights) >= 25
    whole = played.suggest(games, 0.5)
    assert whole.high - whole.low <= 5 < sum(night.high - night.low for night in nights) / 30 < 15


@pytest.mark.parametrize(
    ("games", "suggests", "too_few"), [(4, False, True), (5, True, True), (90, True, False)]
)
def test_it_says_when_the_games_are_too_few(capsys, tmp_path, games, suggests, too_few):
    write_games(tmp_path, games)
    answer = balance(capsys, "--played", tmp_path)
    assert (answer["games"], answer["health"] is not None) == (games, suggests)
    assert main(["balance", "--played", str(tmp_path)]) == 0
    said = " ".join(capsys.readouterr().out.split())
    assert ("too few" in said, f"Suggested Health: {answer['health']}," in said) == (too_few, suggests)


def test_it_says_when_no_game_is_finished(capsys, tmp_path):
    (tmp_path / "open.txt").write_text("game gargant\nhit 1 3")
    assert main(["balance", "--played", str(tmp_path)]) == 0
    assert capsys.readouterr().out.startswith("No game against the Gargant is finished.")


def test_only_finished_gargant_games_of_one_set_up_count(capsys, tmp_path):
    write_games(tmp_path, 5)
    (tmp_path / "moon.txt").write_text("game bad-moon\nstop\ndraw")
    (tmp_path / "open.txt").write_text("game gargant\nhit 1 3")
    (tmp_path / "short.txt").write_text("game gargant\nset rounds 1\ngoto 1 13 1\nnext")
    assert balance(capsys, "--played", tmp_path)["games"] == 5
    assert balance(capsys, "--played", tmp_path, "--rounds", 1)["games"] == 1
    assert main(["balance", "--played", str(tmp_path), "--save", "1", "shield"]) == 1
    assert "--save does not go with --played" in capsys.readouterr().err


def test_a_joined_game_counts_its_damage_but_only_the_turns_that_the_box_saw():
    game = played.played(record("gargant", "goto 4 8 1, hurt 15, joined, hit 1 4, next, hit 2 7, end"))
    assert (game.reached, game.unplayed, game.turns) == (26, 2, [(True, 4), (True, 7)])


@pytest.mark.parametrize(("wiped", "unplayed"), [("", 31), ("wiped 1, wiped 2", 0)])
def test_a_game_ended_early_has_turns_left_unless_both_warbands_are_dead(wiped, unplayed):
    assert played.played(record("gargant", f"first 1, next, wiped 1, {wiped}, end")).unplayed == unplayed


@pytest.mark.parametrize(
    ("moves", "reached"),
    [("hurt 15, hurt 15, revive 10", 20), ("hurt 15, heal 9, uninspire", 6), ("hurt 12, heal 9", 12)],
)
def test_damage_that_a_correction_took_back_was_never_reached(moves, reached):
    assert played.played(record("gargant", moves + ", end")).reached == reached


def test_the_save_comes_from_the_card(capsys, tmp_path):
    card = tmp_path / "settings.toml"
    card.write_text('GARGANT_SAVE = "2 shields"\n', encoding="utf-16")
    tough = balance(capsys, "--settings", card)
    assert tough == balance(capsys, "--save", 2, "shields")
    card.write_text('GARGANT_SAVE = "1 shield"\nGARGANT_INSPIRED_SAVE = "2 shields"\n')
    assert tough["health"] < balance(capsys, "--settings", card)["health"] < balance(capsys)["health"]
    assert balance(capsys, "--settings", card, "--save", 2, "shields") == tough


@pytest.mark.parametrize(
    ("text", "message"), [("", "it has no GARGANT_SAVE"), ('GARGANT_SAVE = "9 hats"', "1 to 4 shields")]
)
def test_a_card_with_no_sound_save_is_explained(capsys, tmp_path, text, message):
    (tmp_path / "settings.toml").write_text(text)
    assert main(["balance", "--settings", str(tmp_path / "settings.toml")]) == 1
    assert message in capsys.readouterr().err
