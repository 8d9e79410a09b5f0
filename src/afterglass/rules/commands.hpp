#pragma once

#include <variant>

#include "afterglass/rules/layout.hpp"

// All that a player or a bot can do. People, mirrors and bodies go by id; rooms, stairs and rifts by index.
namespace afterglass {

// By day. Jobs and mirrors are also open while the keep waits.

struct Assign {
    Id person = kNone;
    Job job = Job::None;
};
struct Build {
    RoomKind kind{};
};
struct WardGate {};
struct SendYard {
    int room = kNone;
};
struct RingBell {
    int room = kNone;
};
struct HoldVigil {};
struct MakeMirror {
    MirrorKind kind{};
};
/// The screens ask first.
struct BreakMirror {
    Id mirror = kNone;
};
/// `job` is for `Help::Step`: a whisper goes to the job that the shade died in.
struct SetHelp {
    Id shade = kNone;
    Help help = Help::None;
    Job job = Job::None;
};

// At dusk, and at night.

struct SetFuneral {
    Id body = kNone;
    bool held = true;
};
/// Holds the funerals, wakes the other bodies, and goes on to the place step.
struct Cross {};
struct PlaceCandle {
    Spot spot{};
};
/// Instant, but a walk while the Tain runs.
struct Post {
    Id shade = kNone;
    Spot spot{};
};
struct WardStair {
    int stair = kNone;
};
struct WardRift {
    int rift = kNone;
};
struct Hush {
    bool on = true;
};
struct BeginNight {};

// At the rite.

struct Choose {
    Id shade = kNone;
    Choice choice{};
};
struct SetVigils {
    int count = 0;
};
struct NameShade {
    Id shade = kNone;
};
struct Remember {
    Id shade = kNone;
};
struct BeginDay {};
struct NextSeason {};

using Command = std::variant<Assign, Build, WardGate, SendYard, RingBell, HoldVigil, MakeMirror, BreakMirror,
                             SetHelp, SetFuneral, Cross, PlaceCandle, Post, WardStair, WardRift, Hush,
                             BeginNight, Choose, SetVigils, NameShade, Remember, BeginDay, NextSeason>;

/// The name that each command is stored by, in the same order.
enum class Verb : std::uint8_t {
    Assign,
    Build,
    WardGate,
    SendYard,
    RingBell,
    HoldVigil,
    MakeMirror,
    BreakMirror,
    SetHelp,
    SetFuneral,
    Cross,
    PlaceCandle,
    Post,
    WardStair,
    WardRift,
    Hush,
    BeginNight,
    Choose,
    SetVigils,
    NameShade,
    Remember,
    BeginDay,
    NextSeason,
    Count
};
static_assert(std::variant_size_v<Command> == static_cast<std::size_t>(Verb::Count));

[[nodiscard]] constexpr Verb verb_of(const Command& command) { return static_cast<Verb>(command.index()); }

/// Why a command would do nothing. The screens own the wording.
enum class Refusal : std::uint8_t {
    None,  ///< It would work.

    // The wrong time.
    KeepLost,
    SeasonOver,
    OnlyByDay,
    NotAtNight,
    OnlyByDayOrDawn,
    OnlyInCrypt,
    CryptFirst,
    OnlyAtDusk,
    OnlyAtDuskOrNight,
    OnlyAtNight,
    OnlyAtDawn,
    SeasonNotOver,
    SwitchedOff,  ///< In Settings.

    // It names what is not there.
    NoSuchPerson,
    NoSuchBody,
    NoSuchShade,
    NoSuchMirror,
    NoSuchRoom,
    NoSuchStair,
    NoSuchRift,
    NoSuchOption,  ///< A value outside its enum, or a count outside its range.
    NotInARoom,

    // It cannot be paid for.
    NoStone,
    NoGlass,
    NoCandles,
    NoEssence,
    NoRemembrance,
    NoPlace,  ///< In a mirror.

    RoomMissing,
    RoomFull,
    CannotBeBuilt,  ///< A Crypt or a bare hall.
    KeepAtFullHeight,
    NoRaidSighted,
    AlreadyWarded,
    NotBurning,
    NobodyToSend,
    NoDread,
    TooManyMirrors,
    MirrorEmpty,
    NotHoused,
    NoTrade,  ///< It died in no job.
    AlreadyWhisperedTo,
    NeedsGreatGlass,
    TooFewPriests,
    TooManyCandles,
    Held,
    OnStair,
    NotForThisShade,  ///< A choice that its kind does not have.
    NotOverflow,
    TooManyVigils,
    AlreadyNamed,
    MemoryFull,
    Count
};

}  // namespace afterglass
