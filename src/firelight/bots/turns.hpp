#pragma once

#include "firelight/bots/bot.hpp"

namespace firelight {

/// Far more than a turn needs. It keeps a bot that undoes its own commands from stopping time.
inline constexpr int kMostCommandsInTurn = 32;

/// B-API-1: on its turn a bot sends commands, through the player's own checks, until it has no more.
/// `Table` is whatever holds the run: it has `tick()`, `events()`, `perceive()` and `send(command)`.
template <class Table>
void offer_turn(Bot& bot, Table& table) {
    const auto listen = [&] {
        for (const Event& event : table.events()) bot.hear(event, table.tick());
    };
    listen();
    if (table.tick() % kBotPeriod != 0) return;
    for (int sent = 0; sent < kMostCommandsInTurn; ++sent) {
        const std::optional<Command> command = bot.decide(table.perceive());
        if (!command || table.send(*command) != Refusal::None) return;
        listen();
    }
}

/// Plays until death, or until so many more dawns have come. `Table` also has `step()` and `halted()`.
template <class Table>
void play_out(Bot& bot, Table& table, int nights = 1) {
    do {
        while (!table.halted()) {
            offer_turn(bot, table);
            table.step();
        }
    } while (--nights > 0 && table.send(Command::GoOn) == Refusal::None);
}

}  // namespace firelight
