#include "swords/encounter/spoils.hpp"

#include "core/ids.hpp"
#include "core/text.hpp"

namespace muster::swords::encounter {
namespace {

Json item_of(const Spoil::Source& source) {
  const Possession& possession = *source.thing->possession;
  Json item = Json().add_if_any("id", source.owner->sheet->build.tables.items.saved(possession.listed));
  item.add_all(possession.other_keys).erase("carry");
  return item;
}

class Sharer {
 public:
  Sharer(const Fight& fight, const Sharing& sharing) : fight_(fight), sharing_(sharing), spoils_(fight) {}

  Result<Event> share() {
    for (const Sharing::Share& share : sharing_.things) {
      if (Result<void> done = hand_out(share); !done) return failure_of(done);
    }
    if (Result<void> done = split_the_purse(); !done) return failure_of(done);
    for (const Combatant& one : fight_.all) {
      if (!one.member && sharing_.arc > 0) give(one, Json().add("do", "award").add("arc", sharing_.arc));
      if (!one.member && sharing_.rest) give(one, Json().add("do", "rest"));
    }
    if (sharing_.arc > 0) lines_.push_back(say("Everyone earns {}.", Count{sharing_.arc, "arc point"}));
    if (sharing_.rest) lines_.emplace_back("Everyone rests.");
    if (event_.gifts.empty()) return refused("", "Nothing is chosen to hand out.");
    event_.text = event_.told = join(lines_, " ");
    return std::move(event_);
  }

 private:
  void give(const Combatant& to, Json entry) {
    event_.gifts.push_back(
        {to.key,
         std::move(entry).add_if_any("note", fight_.encounter.name).add_if_any("date", sharing_.date)});
  }

  Result<void> hand_out(const Sharing::Share& share) {
    const auto to = fight_.find(share.to);
    if (!to) return tl::unexpected(to.error());
    const auto spoil = std::ranges::find(spoils_.things, share.spoil, &Spoil::key);
    if (spoil == spoils_.things.end() || spoil->count < share.count)
      return refused("", "Some of that has been handed out already. Choose again from what is left.");
    Json gain = Json()
                    .add("do", "gain")
                    .add("item", item_of(spoil->sources.front()))
                    .add("count", share.count)
                    .add("paid", 0);
    if (const auto tried = (*to)->character->edited({"history", gain, Edit::Action::append}, false); !tried)
      return refused("", say("{} cannot take {}. {}", (*to)->name, spoil->name, plain_text(tried.error())));
    give(**to, std::move(gain));
    spoil->count -= share.count;
    Amount wanted = share.count;
    for (const auto& [owner, thing] : spoil->sources) {
      const Amount count = std::min(wanted, thing->stack->count - taken_[thing]);
      if (count > 0)
        give(*owner, Json().add("do", "lose").add("stack", thing->stack->id).add("count", count));
      taken_[thing] += count;
      wanted -= count;
    }
    lines_.push_back(
        say("{} takes {}{}.", (*to)->name, spoil->name, share.count > 1 ? say(" ×{}", share.count) : ""));
    return {};
  }

  Result<void> split_the_purse() {
    const auto takers = std::ssize(sharing_.purse_to);
    if (takers == 0 || spoils_.purse.copper == 0) return {};
    for (std::ptrdiff_t at = 0; at < takers; ++at) {
      const auto to = fight_.find(sharing_.purse_to[at]);
      if (!to) return tl::unexpected(to.error());
      const Money share{spoils_.purse.copper / takers + (at < spoils_.purse.copper % takers ? 1 : 0)};
      if (share.copper == 0) continue;
      give(**to, Json().add("do", "money").add("amount", to_text(share)));
      lines_.push_back(say("{} takes {}.", (*to)->name, share));
    }
    for (const Combatant& one : fight_.all) {
      if (const Money purse = one.sheet->play.purse; one.is_out() && purse.copper > 0)
        give(one, Json().add("do", "money").add("amount", '-' + to_text(purse)));
    }
    return {};
  }

  const Fight& fight_;
  const Sharing& sharing_;
  Spoils spoils_;
  std::map<const ListedThing*, Amount> taken_;
  std::vector<std::string> lines_;
  Event event_;
};

}  // namespace

Spoils::Spoils(const Fight& fight) {
  for (const Combatant& one : fight.all) {
    if (!one.is_out()) continue;
    purse.copper += std::max<Amount>(0, one.sheet->play.purse.copper);
    for (const ListedThing& thing : one.sheet->things) {
      if (!thing.item || thing.stack->place == Whereabouts::stored) continue;
      const Spoil::Source source{&one, &thing};
      const std::string key = id_from(fingerprint(item_of(source)));
      auto spoil = std::ranges::find(things, key, &Spoil::key);
      if (spoil == things.end()) spoil = things.insert(spoil, {key, std::string(thing.name), 0, thing.price});
      spoil->count += thing.stack->count;
      spoil->sources.push_back(source);
    }
  }
  std::ranges::sort(things, {}, [](const Spoil& spoil) {
    return std::tuple(-spoil.price.value_or(Money{}).copper, std::string_view(spoil.name),
                      std::string_view(spoil.key));
  });
}

Result<Event> sharing_event(const Fight& fight, const Sharing& sharing) {
  return Sharer(fight, sharing).share();
}

}  // namespace muster::swords::encounter
