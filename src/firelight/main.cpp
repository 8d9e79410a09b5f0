#include "engine/gl/presenter.hpp"
#include "engine/platform/browser/browser.hpp"
#include "firelight/app/app.hpp"

int main() {
    static firelight::App app(engine::browser::host());
    engine::browser::run<engine::Presenter>(app, [](engine::Presenter& presenter, int width, int height) {
        presenter.present(app.painting(), width, height);
    });
}
