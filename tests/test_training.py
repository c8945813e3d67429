"""A few steps of training. These run wherever the `train` extra is installed."""

import sys

import numpy as np
import pytest

from hearts_tui.players.levels import WEIGHTS_FILE
from hearts_tui.players.neural import bits
from hearts_tui.players.neural.features import Encoder
from hearts_tui.players.neural.network import LAYERS, Network, Offer, network_for, softmax
from hearts_tui.players.neural.simulator import Pile
from hearts_tui.rules.house import Rules

torch = pytest.importorskip("torch")
pytestmark = pytest.mark.xdist_group("torch")  # an optimiser takes seconds to import

from hearts_tui.training import pupil  # noqa: E402
from hearts_tui.training.__main__ import main  # noqa: E402
from hearts_tui.training.drills import Drills  # noqa: E402
from hearts_tui.training.mixtures import HOUSE, rules_for  # noqa: E402
from hearts_tui.training.models import Critic, Policy  # noqa: E402
from hearts_tui.training.playouts import Playouts, savings_loss  # noqa: E402
from hearts_tui.training.rewards import rewards  # noqa: E402
from hearts_tui.training.run import Plan, Run  # noqa: E402
from hearts_tui.training.selfplay import deal, play_batch  # noqa: E402


@pytest.mark.parametrize("count", [1, 8])
def test_torch_and_numpy_compute_the_same_network(count):
    network, tables = network_for(Rules()), deal(Rules(), count, np.random.default_rng(0))
    tables.offset[:] = 1
    encoder, policy = Encoder(tables), Policy.of(network)
    offer = Offer.of(encoder, tables.choices())
    with torch.no_grad():
        log_chances, savings = policy.with_savings(offer)
        guesses = policy.guess(encoder.clues()).softmax(dim=1)
    chances = softmax(offer.spread(network.logits(offer)))[offer.row, offer.card]
    assert np.allclose(chances, log_chances.exp(), atol=1e-4)
    asked = np.arange(count) % 3 != 1
    wanted = savings.numpy() * asked[offer.row]
    assert np.allclose(network.logits_and_savings(offer, asked)[1], wanted, atol=1e-4)
    assert np.allclose(network.guess(encoder).holds, guesses.transpose(1, 2), atol=1e-4)


@torch.no_grad()
def test_a_drill_gives_each_card_what_it_gains_over_the_chosen_one():
    policy = Policy.of(network_for(Rules()))
    rng = np.random.default_rng(0)
    tables = deal(Rules(), 64, rng)

    def play_to(step, tables):
        while tables.step < step:
            tables.play(policy.favourites(tables))

    play_to(32, tables)
    drills, offer = Drills(tables, rng), Offer.of(Encoder(tables), tables.choices())
    chosen = policy.draw(offer, rng)[0]
    gains = drills.begin(tables, offer, chosen)
    for _ in range(20):
        drills.play(policy)
    drills.score()

    def reward_of(cards):
        copies = tables.take(offer.row)
        copies.play(cards)
        play_to(52, copies)
        return rewards(copies)[np.arange(len(cards)), tables.turn[offer.row]]

    drilled = np.isin(offer.row, offer.row[gains != 0])
    assert 0 < drilled.sum() < len(drilled)
    assert np.allclose(
        gains[drilled], (reward_of(offer.card) - reward_of(chosen[offer.row]))[drilled]
    )


def test_a_careless_playout_gives_each_card_the_points_that_it_cost(monkeypatch):
    monkeypatch.setattr(bits, "any_of", lambda cards, draws: bits.lowest(cards))
    monkeypatch.setattr("hearts_tui.training.playouts.RANDOM_DISCARDS", 1)
    rng = np.random.default_rng(0)
    tables = deal(Rules(), 16, rng)

    def play_to(step, tables):
        while tables.step < step:
            tables.play(bits.lowest(tables.legal()) & 63)

    playouts, points, expected = Playouts(tables, rng), [], []
    for step in 9, 30:
        play_to(step, tables)
        offer = Offer.of(Encoder(tables), tables.choices())
        points.append(playouts.begin(tables, offer))
        copies = tables.take(offer.row)
        copies.play(offer.card)
        play_to(52, copies)
        expected.append(copies.scores()[np.arange(len(copies)), tables.turn[offer.row]])
    playouts.score()
    assert np.array_equal(np.concatenate(points), np.concatenate(expected))


@pytest.mark.parametrize("preset", ["three", "five", "partners", "spot"])
def test_under_house_rules_one_side_gains_what_the_others_lose_but_for_a_moon(preset):
    rng, policy = np.random.default_rng(0), Policy.of(network_for(Rules()))
    tables = deal(Rules(preset), 4, rng)
    lessons = play_batch(tables, np.zeros_like(tables.styles), (policy, Critic(), policy), 1, rng)
    lost = -rewards(tables).sum(axis=1)
    assert np.array_equal(lost.round(4) != 0, tables.moons().any(axis=1) & (preset != "partners"))
    assert np.isin(lessons.value, rewards(tables)).all()


def test_a_moon_let_through_is_worse_than_the_queen():
    tables = deal(Rules(), 2, np.random.default_rng(0))
    tables.piles[:, 1, Pile.TAKEN] = bits.HEARTS
    tables.piles[[0, 1], [0, 1], Pile.TAKEN] |= bits.QUEEN
    with_the_queen, with_a_moon = rewards(tables)[:, 0]
    assert with_a_moon < with_the_queen < 0


def test_a_run_can_give_most_of_its_hands_to_one_preset_and_still_meet_the_others():
    rng = np.random.default_rng(0)
    presets = [rules_for(part, rng, house=True, mostly="five").preset for part in range(200)]
    assert presets.count("five") > 130
    assert set(presets) == set(HOUSE)


def test_a_saving_is_judged_only_against_the_other_cards_of_its_position():
    points, row = np.array([13, 1, 2, 4, 6], np.float32), np.array([0, 0, 1, 2, 2])
    assert savings_loss(torch.tensor([0.0, 12, 99, 7, 5]), points, row) == 0
    assert savings_loss(torch.tensor([0.0, 12, 99, 7, 9]), points, row) == 1.6


def test_weights_without_savings_start_a_run_with_the_same_policy(tmp_path):
    network, tables = network_for(Rules()), deal(Rules(), 8, np.random.default_rng(0))
    arrays = {name: array for name, array in network.arrays.items() if "saving" not in name}
    Network(arrays, network.origin).save(tmp_path / "bare.npz")
    started = Policy.of(Network.load(tmp_path / "bare.npz")).to_network({})
    offer = Offer.of(Encoder(tables), tables.held)
    assert np.array_equal(started.logits(offer), network.logits(offer))
    assert started.arrays.keys() == network.arrays.keys()


def test_keeping_the_policy_changes_only_the_guesser_and_the_savings(tmp_path):
    start = ["--start", str(WEIGHTS_FILE), "--keep-policy"]
    assert main([str(tmp_path), "--deals", "64", "--batch", "32", *start]) == 0
    before, after = network_for(Rules()).arrays, Network.load(tmp_path / "weights.npz").arrays
    changed = {name for name in LAYERS if not np.array_equal(before[name], after[name])}
    assert changed == {"guess1", "guess2", "guess3", "saving1", "saving2"}
    assert all(np.isfinite(array).all() for array in after.values())


@pytest.mark.parametrize("preset", ["standard", "five", "three"])
def test_a_pupil_is_shown_the_choices_of_its_level_and_learns_them(preset, monkeypatch):
    monkeypatch.setattr(pupil, "EPOCHS", 3)
    rules, rng = Rules(preset), np.random.default_rng(0)
    lessons = list(pupil.examples(rules, "easy", 8, rng))
    for offer, is_right in lessons:
        right = np.bincount(offer.row, is_right)
        assert right.min() >= 1
        assert right.max() <= 3
    first, *_, last = pupil.teach(Policy.of(network_for(rules)), lessons, rng)
    assert first + 0.1 < last <= 1


def test_a_run_teaches_the_policy_and_then_the_guesser_and_the_savings(tmp_path, monkeypatch):
    monkeypatch.setattr("hearts_tui.training.run.WATCHED_PART", 2)
    run = Run(tmp_path, Plan(deals=64, batch=32), "a command")
    assert [next(iter(report)) for report in run.train()] == ["entropy", "saving"]


@pytest.mark.parametrize(("more", "status"), [([], 0), (["--start", "missing.npz"], 1)])
def test_the_command_leaves_the_arithmetic_of_its_caller_as_it_was(more, status, tmp_path):
    assert main([str(tmp_path), "--deals", "32", "--batch", "32", *more]) == status
    assert sys.float_info.min / 2 > 0


@pytest.mark.parametrize("more", [[], ["--start", "run", "--rival", "other.npz"]])
def test_only_a_trained_policy_can_be_kept_and_it_meets_no_rival(more, tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([str(tmp_path), "--deals", "64", "--keep-policy", *more])
    assert "--keep-policy needs a --start" in capsys.readouterr().err


def test_a_run_resumes_from_its_checkpoint_and_can_be_exploited(tmp_path, capsys):
    folder = tmp_path / "run"
    run = Run(folder, Plan(deals=96, batch=32), "the first command")
    next(run.train())
    run.save()
    early = Network.load(folder / "weights.npz")
    assert main([str(folder), "--deals", "96", "--batch", "32"]) == 0
    late = Network.load(folder / "weights.npz")
    assert [network.origin["runs"][-1]["deals"] for network in (early, late)] == [32, 96]
    assert not np.array_equal(early.arrays["table1"], late.arrays["table1"])
    assert len(list(folder.glob("snapshot-*"))) == 3

    assert main([str(folder), "--deals", "64"]) == 1
    assert "other settings" in capsys.readouterr().err
    rival = ["--start", str(folder), "--rival", str(folder / "weights.npz"), "--exploit"]
    assert main([str(tmp_path / "exploit"), "--deals", "32", "--batch", "32", *rival]) == 0
