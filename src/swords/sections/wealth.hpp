#pragma once

#include "swords/sections/section.hpp"

namespace muster::swords {

/// The spec's TotalPCPRequired.
Amount pcp_required(const SocialClass& social_class, const SocialClass& wealth);

/// The wealth level's money, after Rich and Poor.
Money starting_money(const Build& build);

/// What an asset costs when it is bought with money.
Money asset_price(const Tables& tables, const AssetSize& size);

void tally_class(const Build& build, Budget& budget);
/// The spec's TotalWealthPointsExpenditure and remainingWealthPoints.
void tally_wealth_points(const Build& build, Budget& budget);
void check_wealth(const Build& build, Report& report);
void add_wealth_fields(const Build& build, Fields& fields);

}  // namespace muster::swords
