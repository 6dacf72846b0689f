#pragma once

#include <set>

#include "server/routes.hpp"

// The slow half of each route that writes.
namespace muster::server {

Write open_table(const Call& call, const Engine& engine);
Write change_table(const Call& call, const Engine& engine);
Write close_table(const Call& call, const Engine& engine);
Write replace_gm_token(const Call& call, const Engine& engine);
Write replace_join_token(const Call& call, const Engine& engine);

Write record_awards(const Call& call, const Engine& engine);
Write give_award(const Call& call, const Engine& engine);
Write withdraw_award(const Call& call, const Engine& engine);

/// An award, and the numbers of the seats that it is for.
struct Addressed {
  Award award;
  std::set<Amount> seats;
};

/// Passes over seats that are gone. What is withdrawn is so at every seat that has it, named or not.
void put_on_record(Call& now, Store& store, std::vector<Addressed> all);

Write keep_encounter(const Call& call, const Engine& engine);
Write tell_roll(const Call& call, const Engine& engine);

Write take_seat(const Call& call, const Engine& engine);
Write remove_seat(const Call& call, const Engine& engine);
Write replace_seat_token(const Call& call, const Engine& engine);
Write hand_in(const Call& call, const Engine& engine);
Write share_play(const Call& call, const Engine& engine);
Write give_verdict(const Call& call, const Engine& engine);

}  // namespace muster::server
