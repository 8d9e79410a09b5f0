#pragma once

#include "firelight/app/replays/viewer.hpp"
#include "firelight/app/session.hpp"

namespace firelight::replays {

/// P-REP-1: finds replays, shows them and hands them out. It stands beside the session, which waits as it was
/// while one is watched.
class Theatre {
  public:
    Theatre(engine::Host& host, Session& session) : host_(host), session_(session) {}

    /// Lets real time go by, for the viewer if there is one.
    void pass(double seconds);
    /// Answers whether the pick was its own. All are while it is `up`.
    bool use(screens::Picked picked);
    /// A file that will not play is complained of on the screen.
    void open_file(std::string_view name, std::optional<std::string_view> bytes);

    /// Each answers with what is wrong, and then changes nothing.
    [[nodiscard]] std::optional<core::Error> watch(std::string_view name);
    [[nodiscard]] std::optional<core::Error> watch_text(std::string_view text);
    void close();
    /// Reads it, if the page of replays has come up. `pass` does too, since it may come after the page.
    void look_for_last_run();

    /// It has the screen, with a replay or a complaint.
    [[nodiscard]] bool up() const { return viewer_ || !complaint_.empty(); }
    [[nodiscard]] Viewer* viewer() const { return viewer_.get(); }
    /// The viewer, unless a complaint lies over it.
    [[nodiscard]] Viewer* controls() const { return complaint_.empty() ? viewer() : nullptr; }
    [[nodiscard]] screens::ReplaysShown shown() const;

  private:
    [[nodiscard]] std::optional<core::Error> screen(core::Result<Replay> replay, bool own);
    [[nodiscard]] std::optional<core::Error> export_named(std::string_view name);
    void hand_out(const Replay& replay, const screens::Billing& billing);
    void complain(std::string complaint);
    void fill_page(screens::ReplaysShown& shown) const;

    engine::Host& host_;
    Session& session_;
    std::unique_ptr<Viewer> viewer_;
    /// Read when the page of replays comes up.
    std::optional<core::Result<screens::Billing>> last_run_;
    std::string complaint_;
    std::string exported_;
    double exported_for_ = 0;
};

}  // namespace firelight::replays
