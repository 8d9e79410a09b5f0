#include "clerk/review.hpp"

#include "clerk/progress.hpp"

namespace clerk {
namespace {

constexpr std::size_t kMostListed = 100;
constexpr core::Range kAnyFigure{0, 0x1p31};

struct PickedId {
    std::uint64_t id = 0;
};

void fields(core::Fields& f, PickedId& picked) { f.hex("id", picked.id); }

}  // namespace

// These lists are static, since argument-dependent lookup does not see into an unnamed namespace.

static void fields(core::Fields& f, Sum& sum) {
    f("game", sum.game);
    f("of", sum.of);
    f("offered", sum.offered, kAnyFigure);
    f("gained", sum.gained, kAnyFigure);
}

static void fields(core::Fields& f, Entry& entry) {
    f.hex("id", entry.id);
    f("side", entry.side);
    f("fate", entry.fate);
    f.text("mode", entry.mode, kMostListed);
    f("chapter", entry.chapter, kAnyFigure);
    f("day", entry.day, kAnyFigure);
    f("score", entry.score, kAnyFigure);
    f("seconds", entry.seconds, kAnyFigure);
    f("over", entry.over);
}

static void fields(core::Fields& f, Shelf& shelf) {
    f("game", shelf.game);
    f("of", shelf.of);
    f("room", shelf.room, kAnyFigure);
    f("crowded", shelf.crowded);
    f.list("entries", shelf.entries, kMostListed);
}

static void fields(core::Fields& f, Unread& unread) {
    f("game", unread.game);
    f("side", unread.side);
    f("why", unread.why);
}

static void fields(core::Fields& f, Write& write) {
    f.text("key", write.key, kMostListed);
    f.text("text", write.text, kMostProgressBytes);
    f("spared", write.spared);
}

void fields(core::Fields& f, Picks& picks) {
    f("settings", picks.settings);
    f("calm", picks.calm);
    std::vector<PickedId> kept;
    for (const std::uint64_t id : picks.kept) kept.push_back({id});
    f.list("kept", kept, kMostListed);
    picks.kept.clear();
    for (const PickedId& each : kept) picks.kept.push_back(each.id);
}

void fields(core::Fields& f, Review& review) {
    f.list("sums", review.sums, kMostListed);
    f.list("shelves", review.shelves, kMostListed);
    f.list("unread", review.unread, kMostListed);
    f("settings_differ", review.settings_differ);
    f("settings", review.settings);
    f.list("writes", review.writes, kMostListed);
}

}  // namespace clerk
