#include "afterglass/app/app.hpp"
#include "afterglass/view/gl/presenter.hpp"
#include "engine/platform/browser/browser.hpp"
#include "engine/platform/browser/page_device.hpp"

int main() {
    using afterglass::view::Presenter;
    static afterglass::App app(engine::browser::host(), engine::browser::device());
    engine::browser::connect(app);
    engine::browser::run<Presenter>(app, [](Presenter& presenter, int width, int height) {
        presenter.present(app.painting(), width, height);
    });
}
