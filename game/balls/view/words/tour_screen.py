"""What the World Tour's map, briefings and challenges say.

Translators: On the World Tour’s map. {time} is like "1:05.3" or "1:05.3 at half speed", and {title} is a
mission’s title.
"""

from collections.abc import Sequence

from game.balls.progress.tour import Tour
from game.balls.rules.tour import Mission, Region
from game.balls.view.words.names import winning_time
from game.balls.view.words.tour import mission_name, mission_title, region_name
from game.core.challenges import TryResult, verdict
from game.core.notation import sentences
from game.core.speeds import ranking_note
from game.core.text import isolated, tr, tr_n


def title() -> str:
    return tr("World Tour")


def star_signs(stars: Sequence[bool]) -> str:
    return "".join(sorted("★" if earned else "☆" for earned in stars))


def star_state(earned: bool, lost: bool) -> str:
    if lost:
        # Translators: Read out before the condition of a star that can no longer be earned in this battle.
        return tr("Lost this time:")
    # Translators: Read out before a star’s condition, as is “Not earned:”.
    return tr("Earned:") if earned else tr("Not earned:")


def score(stars: int, most: int) -> str:
    return f"★ {stars}/{most}"


def missions_won(won: int, missions: int) -> str:
    return tr_n("{won} of {n} mission won", "{won} of {n} missions won", missions, won=won)


def world(won: int, countries: int) -> str:
    return tr_n(
        "The world: {won} of the tour’s {n} country is yours",
        "The world: {won} of the tour’s {n} countries are yours",
        countries,
        won=won,
    )


def region_standing(region: Region, tour: Tour) -> str:
    if tour.total < region.stars_to_open:
        # Translators: A continent opens with that many stars.
        return tr("Needs ★ {stars}", stars=region.stars_to_open)
    return score(sum(sum(tour.stars(mission.id)) for mission in region.missions), 3 * len(region.missions))


def locked(region: str, missing: int) -> str:
    # Translators: {region} is a bare name, such as Europe. If it would need an article or a case, write “the
    # continent {region}”.
    return tr_n(
        "Earn {n} more star to open {region}.",
        "Earn {n} more stars to open {region}.",
        missing,
        region=region_name(region),
    )


def up_next(mission: Mission, first: bool) -> str:
    title = mission_title(mission.id)
    return tr("Begin: {title}", title=title) if first else tr("Up next: {title}", title=title)


def mission_label(mission: Mission, stars: int, best: TryResult | None, is_open: bool) -> str:
    name = mission_name(mission.id)
    if best:
        # Translators: {name} is like "Mission 7: Open Pampas".
        return tr_n(
            "{name}, {n} star of 3, best time {time}",
            "{name}, {n} stars of 3, best time {time}",
            stars,
            name=name,
            time=winning_time(best),
        )
    # Translators: {name} is a mission’s, as it is before “locked”.
    return tr("{name}, not won yet", name=name) if is_open else tr("{name}, locked", name=name)


def mission_number(mission: Mission) -> str:
    return tr("Mission {number}", number=mission.number)


def mission_place(mission: Mission) -> str:
    return tr("Mission {number} · {region}", number=mission.number, region=region_name(mission.region))


def best_time(win: TryResult) -> str:
    return tr("Your best time: {time}", time=winning_time(win))


def watch(challenged: bool) -> str:
    # Translators: The replay of the friend who sent the challenge.
    return tr("Watch their run") if challenged else tr("Watch best run")


def time_to_beat(win: TryResult, player: str = "") -> str:
    if player:
        # Translators: {name} is the player who set it.
        return tr("Time to beat: {time}, by {name}", time=winning_time(win), name=isolated(player))
    return tr("Time to beat: {time}", time=winning_time(win))


def challenge_link(mission: str, win: TryResult) -> tuple[str, str]:
    """The dialog's title, and what the link holds."""
    # Translators: {name} is a mission’s.
    about = tr("{name}. Time to beat: {time}", name=mission_name(mission), time=winning_time(win))
    return tr("Challenge a friend"), about


def challenge_result(win: TryResult, to_beat: TryResult) -> str:
    time = winning_time(to_beat)
    beaten = tr("You beat the challenge of {time}!", time=time)
    stands = tr("The challenge of {time} still stands.", time=time)
    tie = tr("It’s a tie! You both won in {time}.", time=time)
    said = verdict(win.compare(to_beat), better=beaten, level=tie, worse=stands)
    return sentences([said, ranking_note(win.speed, to_beat.speed)])


def region_opened(region: str) -> str:
    # Translators: {region} is a bare name, such as Europe. If it would need an article or a case, write “the
    # continent {region}”.
    return tr("{region} is now open!", region=region_name(region))


def sets_no_record() -> str:
    return tr("You only earn stars when you play a mission from its start, with its usual rules.")


def checking_challenge() -> str:
    return tr("Checking the challenge’s time…")


def not_a_challenge() -> str:
    return tr("The link does not show a World Tour mission that was played from its start and won.")


def bad_challenge(reason: str) -> str:
    # Translators: {reason} is a whole sentence.
    return tr("This challenge cannot be opened. {reason}", reason=reason)
