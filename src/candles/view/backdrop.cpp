#include "candles/view/backdrop.hpp"

#include "candles/view/easing.hpp"

namespace candles::view {

void Backdrop::set_back(const Moment& moment, const Shot& shot, float settle, Scene& scene) {
    constexpr float kAllShowsFrom = 33;  // the camera's z
    const auto& hand = moment.seen.hand;
    const bool reaching =
        hand.phase != HandPhase::Idle && (hand.phase != HandPhase::Up || hand.progress < 0.5);
    reaching_ = stepped(reaching_, reaching ? 1 : 0, 0.7F * settle);

    const float low = 1 - std::max(shot.wide, ease(reaching_));
    scene.giant_set_back = 0.9F * low * std::max(0.0F, kAllShowsFrom - shot.camera.at.z);
    for (mat4& joint : scene.poses.of[models::Model::Giant]) joint[3].z -= scene.giant_set_back * joint[3].w;
    scene.poses.giant_eye.z -= scene.giant_set_back;
    scene.poses.giant_face.z -= scene.giant_set_back;
}

}  // namespace candles::view
