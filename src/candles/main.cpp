#include "candles/app/app.hpp"
#include "candles/gamenet/worker/browser/page_dreamer.hpp"
#include "candles/view/gl/presenter.hpp"
#include "engine/platform/browser/browser.hpp"

int main() {
    using candles::view::Presenter;
    static candles::App app(engine::browser::host(), candles::gamenet::page_dreamer());
    engine::browser::run<Presenter>(app, [](Presenter& presenter, int width, int height) {
        presenter.present(app.view(), width, height);
    });
}
