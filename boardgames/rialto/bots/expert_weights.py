"""The expert's trained numbers. `data/rialto/expert-start.toml` says what each means."""

from collections.abc import Iterable, Mapping
from math import nan

from boardgames.rialto.engine.components import BUILDINGS, KINDS, STAGES


class Weights:
    rival_cards = rival_unknown = rival_lone_jokers = rival_doubt = rival_doubt_jokers = nan
    rival_unseen = rival_unseen_doubt = joker_opening = discard_joker = row_last_card = nan
    spare_held = spare_no_reserve = spare_another = yellow_later = yellow_turned = lead_cost = nan
    blind_best = blind_second = blind_third = green_gold = blue3_spaces = nan
    doge_place = doge_place_round = doge_crowd = doge_reach = doge_reach_round = doge_rival = nan
    doge_space = gold_building = gold_yellow1 = gold_this_round = gold_horizon = gold_round = nan
    gold_gained = gold_spent = use_this_round = use_copy = use_colour = use_other = nan
    build_point = build_round = build_four = build_any = build_owned = nan
    bridge_point = bridge_tile = bridge_round = bridge_crowd = bridge_seen = bridge_ends = nan
    reserve_base = reserve_round = reserve_crowd = reserve_held = reserve_draft = nan
    reserve_gained = gondola_tile = gondola_round = gondola_crowd = gondola_side = nan
    gondola_end = gondola_blocks = side_first = side_second = side_third = send_least = nan
    place_worth = place_spent = place_spent_round = place_moved = place_recruits = place_own = nan
    place_jokers = place_rival = place_rival_short = place_doubt = end_to_come = nan
    district_tie = district_reach = district_reach_round = district_rivals = nan
    open_edge = open_doge = open_own = open_rival = nan

    def __init__(self, named: Mapping[str, float]) -> None:
        def each(prefix: str, things: Iterable[str]) -> dict[str, float]:
            return {thing: named[f"{prefix}-{thing}"] for thing in things}

        self.card, self.kept = each("card", KINDS), each("kept", KINDS)
        self.rival_jokers, self.spare = each("rival-jokers", STAGES), each("spare", STAGES[1:])
        self.use = each("use", BUILDINGS)
        for name, default in vars(Weights).items():
            if default is nan:
                setattr(self, name, named[name.replace("_", "-")])
