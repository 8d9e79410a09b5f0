#include "engine/gl/presenter.hpp"
#include "engine/platform/browser/browser.hpp"
#include "firelight/app/app.hpp"
#include "firelight/app/parcel.hpp"

namespace firelight {
namespace {

using engine::browser::fetch_from_annex;

template <class Answer, class Request>
Answer ask_annex(parcel::Errand errand, const Request& request) {
    const void* from =
        engine::browser::call_annex(static_cast<int>(errand), std::as_bytes(std::span(&request, 1)));
    Answer answer;
    fetch_from_annex(from, std::as_writable_bytes(std::span(&answer, 1)));
    return answer;
}

void draw_in_annex(engine::Frame& frame, const Percept& seen, const Memory& memory,
                   const view::Moment& moment) {
    const parcel::Order order{.seen = seen, .memory = memory, .moment = moment};
    parcel::unpack(ask_annex<parcel::Painting>(parcel::Errand::Draw, order), fetch_from_annex, frame);
}

engine::Surface badge_from_annex(Achievement achievement) {
    engine::Surface badge(view::kBadgeSize, view::kBadgeSize);
    parcel::unpack(ask_annex<parcel::Pixels>(parcel::Errand::Badge, achievement), fetch_from_annex, badge);
    return badge;
}

}  // namespace
}  // namespace firelight

int main() {
    static firelight::App app(engine::browser::host(),
                              {.draw = firelight::draw_in_annex, .badge = firelight::badge_from_annex});
    engine::browser::run<engine::Presenter>(app, [](engine::Presenter& presenter, int width, int height) {
        presenter.present(app.painting(), width, height);
    });
}
