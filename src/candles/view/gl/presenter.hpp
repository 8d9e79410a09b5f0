#pragma once

#include <memory>

#include "candles/view/view.hpp"

namespace candles::view {

/// Draws a view's scene. It needs a current OpenGL ES 3.0 or WebGL2 context for its whole life, and keeps
/// nothing that the view cannot give again: after a lost context, destroy it and make another.
class Presenter {
  public:
    Presenter();
    ~Presenter();
    Presenter(const Presenter&) = delete;
    Presenter& operator=(const Presenter&) = delete;

    /// False when a shader did not build; the driver's reason has gone to stderr.
    [[nodiscard]] bool ok() const;

    /// Fills the default framebuffer, which needs neither depth nor multisampling.
    void present(const View& view, int width, int height);

    /// Of the last frame.
    [[nodiscard]] int draw_calls() const;
    [[nodiscard]] int triangles() const;

  private:
    class Passes;
    std::unique_ptr<Passes> passes_;
};

}  // namespace candles::view
