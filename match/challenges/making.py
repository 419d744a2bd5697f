"""Makes a challenge of a table: a first plan, what it still lacks, and stars from a winning run."""

import math
from collections.abc import Callable
from dataclasses import replace

from match.challenge_plan import MOST_HANDED, Goal, Handed, Place, Plan, Ring, Use, marked, place_of
from match.challenges.attempt import Attempt
from match.challenges.challenge import MOST_STEPS, Challenge, Score, Star, Step
from match.challenges.judging import Poses, Stakes
from match.challenges.machine import attempt_at
from match.challenges.solution import STEADY_PLAYER, perform_steps
from match.layouts import HIGHEST_REACH_MM
from match.toybox.saved import as_saved_layout
from match.toybox.survey import within_the_rim
from physics.pieces.geometry import top_mm
from physics.pieces.hinged import frames_by_arm, waiting_for_go, whole_toys
from physics.pieces.kit import FRAME_OF, HINGED, LATCHED
from physics.pieces.layout import MOST_PIECES, Layout, layout_of, poses_of
from rules.errors import translatable
from rules.events import Kind

_RUN_UP_MM = 130.0
# A tower's top may settle by this much less than its maker's.
_SLACK_MM = 1.0
# A table can be edited only with one of these goals.
USUALLY_HANDED = {
    Goal.TOPPLE: (Handed(Use.THROW, Kind.STONE),) * 3,
    Goal.SPARE: (Handed(Use.THROW, Kind.STONE),) * 3,
    Goal.STOP: (Handed(Use.FLICK, Kind.DISC, 0),) * 3,
    Goal.HEIGHT: (Handed(Use.SET, Kind.BRICK, 1),) * 5,
    Goal.PULL: (Handed(Use.PULL),) * 3,
    Goal.BELL: (),
}


def first_plan(poses: Poses) -> Plan:
    """One that can be played at once: to unseat the imps, from in front; or to ring its bell."""
    xs, ys = zip(*(pose[:2] for pose in poses.values()), strict=True) if poses else ([0], [0])
    x, y = round((min(xs) + max(xs)) / 2), round((min(ys) + max(ys)) / 2)
    front = within_the_rim(Kind.SCREEN, (x, min(ys) - _RUN_UP_MM))
    top = max((top_mm(piece.kind, pose) for piece, pose in poses.items()), default=0)
    plan = Plan(
        Goal.TOPPLE,
        ring=Ring(x, y),
        line=min(round(top) + 40, HIGHEST_REACH_MM),
        flick_from=Ring(round(front[0]), round(front[1]), 40),
        build_in=Ring(x, y, 150),
    )
    return with_goal(plan, Goal.BELL if _has_a_bell(poses) else Goal.TOPPLE, poses)


def _has_a_bell(poses: Poses) -> bool:
    return any(piece.kind is Kind.BELL for piece in poses)


def with_goal(plan: Plan, goal: Goal, poses: Poses) -> Plan:
    """With the usual marks for that goal, and pieces that suit it, if the plan's own don't."""
    suits = {
        Goal.HEIGHT: plan.hands_out(Use.SET),
        Goal.PULL: plan.hands_out(Use.PULL),
        Goal.BELL: False,
    }.get(goal, plan.has_shots) and plan.goal is not Goal.BELL
    stars_of_the_show = _imps_or_top(poses)
    return replace(
        plan,
        goal=goal,
        handed=plan.handed if suits else USUALLY_HANDED[goal],
        targets=stars_of_the_show if goal is Goal.TOPPLE else (),
        keep=stars_of_the_show if goal in (Goal.SPARE, Goal.PULL) else (),
    )


def _imps_or_top(poses: Poses) -> tuple[Place, ...]:
    imps = [pose for piece, pose in poses.items() if piece.kind is Kind.IMP]
    return tuple(map(place_of, imps or sorted(poses.values(), key=lambda pose: pose.z)[-1:]))


def what_it_lacks(plan: Plan, poses: Poses) -> str | None:
    """A sentence to translate, which names the remedy."""
    stakes, goal = Stakes(plan, poses), plan.goal
    if goal is Goal.BELL:
        return _what_a_machine_lacks(*_without_missing_parts(plan, poses))
    if any(each.piece in HINGED for each in plan.handed):
        return translatable("Only a machine can hand out a part with a hinge.")
    if not plan.handed:
        return translatable("Hand the player a piece first.")
    if goal in (Goal.TOPPLE, Goal.SHAVE) and not stakes.targets:
        return translatable("Mark a piece to knock down.")
    if goal in (Goal.SPARE, Goal.PULL) and not stakes.keep:
        return translatable("Mark a piece that must stay up.")
    if goal is Goal.STOP and not (plan.has_shots or stakes.targets or plan.seats):
        return translatable("Hand the player a piece to flick.")
    if goal is Goal.HEIGHT and not (plan.hands_out(Use.SET) or plan.seats):
        return translatable("Hand the player a piece to set down.")
    if goal in (Goal.ZIGZAG, Goal.BALANCE) and not plan.seats:
        return translatable("That goal needs a table with seats.")
    if goal is Goal.PULL and not plan.hands_out(Use.PULL):
        return translatable("Give the player a pull.")
    if len(poses) + len(plan.handed) > MOST_PIECES:
        return translatable("The table is too full for the player’s pieces. Take some away.")
    return None


def _what_a_machine_lacks(plan: Plan, poses: Poses) -> str | None:
    kinds = [each.piece for each in plan.handed]
    if not _has_a_bell(poses):
        return translatable("The machine needs a bell that stays on the table.")
    if not (waiting_for_go(poses) or LATCHED.intersection(kinds)):
        return translatable("The machine needs a gate or a finger, for Go to set off.")
    if not kinds:
        return translatable("Click the parts that the player must add.")
    if len(kinds) > MOST_HANDED:
        return translatable("That is too many parts to hand out. Leave more on the table.")
    if plan.seats or any(each.use is not Use.SET or each.piece in FRAME_OF for each in plan.handed):
        return translatable("A machine hands out only whole parts, to be set down.")
    if len(poses) + 3 * len(kinds) > MOST_PIECES:
        return translatable("The table is too full for the player’s pieces. Take some away.")
    return None


def _without_missing_parts(plan: Plan, poses: Poses) -> tuple[Plan, Poses]:
    """Those that are marked leave the table, and are handed to the player."""
    frames, missing = frames_by_arm(poses), marked(plan.targets, poses)
    parts = dict.fromkeys(frames.get(piece, piece) for piece in missing)
    toys = {part: whole_toys([part], poses) for part in parts}
    inside = {piece for part, toy in toys.items() for piece in toy if piece != part}
    handed = tuple(Handed(Use.SET, part.kind, part.owner) for part in parts if part not in inside)
    left = {piece: pose for piece, pose in poses.items() if piece not in inside | parts.keys()}
    return replace(plan, handed=(*handed, *plan.handed), targets=(), keep=()), left


def to_be_won(layout: Layout, plan: Plan) -> Challenge:
    """With the very numbers that its file will have, and no mark that has lost its piece."""
    poses = poses_of(layout := as_saved_layout(layout))
    if plan.goal is Goal.BELL:
        plan, left = _without_missing_parts(plan, poses)
        return Challenge(layout_of(left), plan)
    stakes = Stakes(plan, poses)
    targets, keep = (
        tuple(place_of(poses[piece]) for piece in pieces)
        for pieces in (stakes.targets, marked(plan.keep, poses))
    )
    return Challenge(layout, replace(plan, targets=targets, keep=keep))


def winning_steps(attempt: Attempt) -> tuple[Step, ...]:
    """Up to its best reading, if that meets the goal. Otherwise, none."""
    plan, best = attempt.challenge.plan, attempt.best
    least = {
        Goal.TOPPLE: len(attempt.stakes.targets),
        Goal.STOP: plan.ring.radius,
        Goal.HEIGHT: plan.line,
    }.get(plan.goal, 1)
    if best is None or attempt.challenge.beats(least, best):
        return ()
    count = min(steps for steps, score in attempt.scores.items() if score.reading == best)
    return tuple(attempt.steps[:count]) if count <= MOST_STEPS else ()


def proven(
    challenge: Challenge, steps: tuple[Step, ...], report: Callable[[float], None]
) -> Challenge | None:
    """Plays a maker's run again from its stored steps. Only what that achieves sets the stars.

    None if the run was a fluke. `report` is told how much is done.
    """
    attempt = attempt_at(challenge, STEADY_PLAYER, seed=0)
    for _tick in perform_steps(attempt, steps):
        attempt.tick()
        report(len(attempt.steps) / (len(steps) + 1))
    if not (count := len(winning_steps(attempt))):
        return None
    stars = _stars_for(challenge.plan, attempt.scores[count])
    return replace(challenge, stars=stars, solution=steps[:count])


def _stars_for(plan: Plan, made: Score) -> tuple[Star, ...]:
    """The third is for doing as well as the maker."""
    reading, used = made
    if plan.goal is Goal.STOP:
        least, most = plan.ring.radius, max(reading, plan.ring.radius / 3)
    elif plan.goal is Goal.HEIGHT:
        least, most = plan.line, max(reading - _SLACK_MM, plan.line)
    elif plan.goal is Goal.TOPPLE and reading > 1 and used < len(plan.handed):
        return Star(math.ceil(reading / 2)), Star(reading), Star(reading, used)
    else:
        thirds = [max(round(reading * n / 3), 1) for n in (1, 2, 3)]
        if thirds[0] < reading:
            return tuple(map(Star, thirds))
        least = most = reading
    if abs(most - least) > 2 * _SLACK_MM:
        return Star(least), Star(round((least + most) / 2, 1)), Star(round(most, 1))
    between = (used + len(plan.handed)) // 2
    return Star(least, MOST_HANDED), Star(least, between), Star(least, used)
