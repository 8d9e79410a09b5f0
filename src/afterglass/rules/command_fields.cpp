#include "afterglass/rules/command_fields.hpp"

#include <utility>

#include "afterglass/rules/fields.hpp"

namespace afterglass {
namespace {

template <std::size_t... kIndex>
Command blank_command(Verb verb, std::index_sequence<kIndex...> /*indices*/) {
    static constexpr std::array<Command, sizeof...(kIndex)> kBlanks{Command(std::in_place_index<kIndex>)...};
    return kBlanks[static_cast<std::size_t>(verb)];
}

/// A member of one name means the same in every command that has it.
template <class Order>
void details(core::Fields& f, Order& order) {
    if constexpr (requires { order.person; }) f("person", order.person, limits::kId);
    if constexpr (requires { order.body; }) f("body", order.body, limits::kId);
    if constexpr (requires { order.shade; }) f("shade", order.shade, limits::kId);
    if constexpr (requires { order.mirror; }) f("mirror", order.mirror, limits::kId);
    if constexpr (requires { order.room; }) f("room", order.room, limits::none_or_one_of(kMostRooms));
    if constexpr (requires { order.stair; }) f("stair", order.stair, limits::none_or_one_of(kMostStairs));
    if constexpr (requires { order.rift; }) f("rift", order.rift, limits::none_or_one_of(2));
    if constexpr (requires { order.count; }) f("count", order.count, limits::kSmall);
    if constexpr (requires { order.job; }) f("job", order.job);
    if constexpr (requires { order.kind; }) f("kind", order.kind);
    if constexpr (requires { order.help; }) f("help", order.help);
    if constexpr (requires { order.choice; }) f("choice", order.choice);
    if constexpr (requires { order.spot; }) f("spot", order.spot);
    if constexpr (requires { order.held; }) f("held", order.held);
    if constexpr (requires { order.on; }) f("on", order.on);
}

}  // namespace

void fields(core::Fields& f, Command& command) {
    Verb verb = verb_of(command);
    f("verb", verb);
    if (verb != verb_of(command))
        command = blank_command(verb, std::make_index_sequence<core::kCountOf<Verb>>{});
    std::visit([&](auto& order) { details(f, order); }, command);
}

}  // namespace afterglass
