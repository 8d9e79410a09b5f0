#pragma once

#include "candles/view/models/rig.hpp"

// The monster's key postures.
namespace candles::view::models::stances {

inline constexpr Stance kAsleep{.hips{0, 0.3, -0.22},
                                .pelvis{0, 0.6, 0},
                                .chest{0, 1.25, 0},
                                .head{0.4, 0.55, 0.35},
                                .wrists{{{0.25, 0.08, 0.5}, {0.3, 0.08, 0.4}}},
                                .hands{{{-1.1, 0, 0}, {-0.8, 0, 0}}},
                                .ankles{{{0.27, 0.22, -0.2}, {0.27, 0.22, -0.2}}},
                                .elbows{1, 0.2, -0.3},
                                .knees{0.5, 0.8, 1},
                                .grip = 0.1,
                                .bristle = -0.5};

inline constexpr Stance kStalking{.hips{0, 1.02, -0.2},
                                  .pelvis{0, 0.2, 0},
                                  .chest{0, 0.7, 0},
                                  .head{0, 0.05, 0.12},
                                  .wrists{{{0.42, 0.66, 0.42}, {0.42, 0.58, 0.36}}},
                                  .hands{{{0, 0.9, 0.4}, {0, 1, 0.4}}},
                                  .ankles{{{0.2, 0.22, -0.15}, {0.2, 0.22, -0.15}}},
                                  .elbows{0.5, 0, -1},
                                  .knees{0.3, 0, 1},
                                  .jaw = 0.03,
                                  .grip = 0.3};

inline constexpr Stance kChasing{.hips{0, 0.95, -0.3},
                                 .pelvis{0, 0.55, 0},
                                 .chest{0, 1, 0},
                                 .head{0, -0.1, 0},
                                 .wrists{{{0.5, 0.9, 0.62}, {0.5, 0.9, 0.62}}},
                                 .hands{{{0, 0.1, 0.3}, {0, 0.1, 0.3}}},
                                 .ankles{{{0.2, 0.22, -0.3}, {0.2, 0.22, -0.3}}},
                                 .elbows{0.8, -0.3, -1},
                                 .knees{0.3, 0, 1},
                                 .jaw = 0.4,
                                 .grip = 0.2,
                                 .bristle = 0.4};

inline constexpr Stance kSqueezing{.hips{0, 0.24, -0.6},
                                   .pelvis{0, 1.57, 0},
                                   .chest{0, 1.35, 0},
                                   .head{0, -0.25, 0.5},
                                   .wrists{{{0.3, 0.08, 0.85}, {0.3, 0.08, 0.85}}},
                                   .hands{{{0, -0.2, 0}, {0, -0.2, 0}}},
                                   .ankles{{{0.2, 0.14, -1.3}, {0.2, 0.14, -1.3}}},
                                   .feet{1.6, 1.6},
                                   .elbows{0.6, 0.6, 0},
                                   .knees{1, -0.2, 0},
                                   .jaw = 0.15,
                                   .grip = 0.15,
                                   .bristle = -1.2};

inline constexpr Stance kGroping{.hips{0, 0.8, -0.5},
                                 .pelvis{0, 1.5, 0},
                                 .chest{0, 1.8, 0},
                                 .head{0, -0.1, 1},
                                 .wrists{{{0.55, 0.1, 0.2}, {0.15, 0.2, 1.15}}},
                                 .hands{{{0.3, -0.2, 0}, {0, -0.1, 0}}},
                                 .ankles{{{0.3, 0.22, -0.7}, {0.3, 0.22, -0.55}}},
                                 .elbows{1, 0.3, -0.4},
                                 .knees{0.6, 0, 1},
                                 .jaw = 0.3,
                                 .grip = 0.2};

/// Its arms and hackles go up as its body goes down, so that it is twice as wide as at any other time.
inline constexpr Stance kCrouching{.hips{0, 0.5, -0.45},
                                   .pelvis{0, 0.6, 0},
                                   .chest{0, 1, 0},
                                   .head{0, -0.35, 0},
                                   .wrists{{{1.1, 1.5, 0.3}, {1.1, 1.5, 0.3}}},
                                   .hands{{{0, -0.95, -0.3}, {0, -0.95, -0.3}}},
                                   .ankles{{{0.45, 0.22, -0.25}, {0.45, 0.22, -0.45}}},
                                   .elbows{0.3, 0.8, -1},
                                   .knees{1, 0.4, 0.8},
                                   .jaw = 0.95,
                                   .grip = 0.2,
                                   .bristle = 1.5};

inline constexpr Stance kLunging{.hips{0, 0.95, -0.45},
                                 .pelvis{0, 1.25, 0},
                                 .chest{0, 1.3, 0},
                                 .head{0, -0.35, 0},
                                 .wrists{{{0.42, 0.85, 1.15}, {0.42, 0.85, 1.15}}},
                                 .hands{{{-0.3, -0.2, -0.7}, {-0.3, -0.2, -0.7}}},
                                 .ankles{{{0.2, 0.65, -1.3}, {0.2, 0.45, -1.15}}},
                                 .feet{1.5, 1.2},
                                 .elbows{1, 0.3, -0.3},
                                 .knees{0.3, -1, 0.5},
                                 .jaw = 1.05,
                                 .bristle = 1};

inline constexpr Stance kSprawled{.hips{0, 0.62, -0.45},
                                  .pelvis{0, 1.2, 0.15},
                                  .chest{0, 1.6, -0.1},
                                  .head{0, 0.6, -0.3},
                                  .wrists{{{0.6, 0.1, 0.5}, {0.5, 0.1, 0.3}}},
                                  .hands{{{0.3, -0.2, 0}, {0.3, -0.2, 0}}},
                                  .ankles{{{0.3, 0.22, -0.75}, {0.3, 0.22, -0.45}}},
                                  .elbows{1, 1, -0.3},
                                  .knees{0.6, 0, 1},
                                  .jaw = 0.3,
                                  .bristle = -0.6};

inline constexpr Stance kYelling{.hips{0, 1.05, -0.05},
                                 .pelvis{0, -0.1, 0},
                                 .chest{0, -0.05, 0},
                                 .head{0, -0.85, 0},
                                 .wrists{{{0.85, 0.9, -0.1}, {0.85, 0.9, -0.1}}},
                                 .hands{{{0.9, 0.3, 2}, {0.9, 0.3, 2}}},
                                 .ankles{{{0.32, 0.22, -0.1}, {0.32, 0.22, -0.2}}},
                                 .elbows{0.5, 0, -1},
                                 .knees{0.5, 0, 1},
                                 .jaw = 1.1,
                                 .grip = 0.35,
                                 .bristle = 1.2};

inline constexpr Stance kAtTheHandle{.hips{0, 1.02, -0.25},
                                     .pelvis{0, 0.2, 0},
                                     .chest{0.3, 0.6, 0},
                                     .head{-0.2, 0.1, 0.6},
                                     .wrists{{{0.42, 0.66, 0.2}, {0.1, 1.05, 0.68}}},
                                     .hands{{{0, 1, 0.4}, {0, -0.3, 0}}},
                                     .ankles{{{0.2, 0.22, -0.3}, {0.2, 0.22, 0}}},
                                     .elbows{0.7, -0.5, -1},
                                     .knees{0.3, 0, 1},
                                     .grip = 0.5};

inline constexpr Stance kFistsRaised{.hips{0, 1.08, -0.3},
                                     .pelvis{0, -0.15, 0},
                                     .chest{0, -0.1, 0},
                                     .head{0, -0.2, 0},
                                     .wrists{{{0.22, 2.45, -0.6}, {0.22, 2.45, -0.6}}},
                                     .hands{{{0, -2, 0}, {0, -2, 0}}},
                                     .ankles{{{0.25, 0.22, 0.1}, {0.25, 0.22, -0.45}}},
                                     .elbows{1, 0, 0.5},
                                     .knees{0.3, 0, 1},
                                     .jaw = 0.4,
                                     .grip = 1,
                                     .bristle = 1};

inline constexpr Stance kFistsDown{.hips{0, 0.85, -0.15},
                                   .pelvis{0, 0.6, 0},
                                   .chest{0, 1.2, 0},
                                   .head{0, 0.2, 0},
                                   .wrists{{{0.14, 0.9, 1.15}, {0.14, 0.9, 1.15}}},
                                   .hands{{{0, 0.2, 0}, {0, 0.2, 0}}},
                                   .ankles{{{0.25, 0.22, 0.1}, {0.25, 0.22, -0.55}}},
                                   .elbows{1, 0, -0.3},
                                   .knees{0.3, 0, 1},
                                   .jaw = 0.8,
                                   .grip = 1,
                                   .bristle = 1};

inline constexpr Stance kAtTheSlats{.hips{0, 0.78, -0.45},
                                    .pelvis{0, 0.4, 0},
                                    .chest{0, 0.9, 0},
                                    .head{0, 0.05, -0.55},
                                    .wrists{{{0.42, 0.9, 0.8}, {0.42, 0.9, 0.8}}},
                                    .hands{{{-0.1, -1.1, 0}, {-0.1, -1.1, 0}}},
                                    .ankles{{{0.22, 0.22, -0.4}, {0.22, 0.22, -0.55}}},
                                    .elbows{1, -1, -0.5},
                                    .knees{0.3, 0, 1},
                                    .jaw = 0.1,
                                    .grip = 0.3};

inline constexpr Stance kPeeringIn{.hips{0, 0.88, -0.38},
                                   .pelvis{0, 0.5, 0},
                                   .chest{0, 1, 0},
                                   .head{0, -0.05, 0.3},
                                   .wrists{{{0.6, 1.05, 0.85}, {0.6, 1.05, 0.85}}},
                                   .hands{{{0.5, -0.8, 0}, {0.5, -0.8, 0}}},
                                   .ankles{{{0.22, 0.22, -0.2}, {0.22, 0.22, -0.55}}},
                                   .elbows{1, -1, -0.5},
                                   .knees{0.3, 0, 1},
                                   .jaw = 0.6,
                                   .grip = 0.3,
                                   .bristle = 0.8};

inline constexpr Stance kSeizing{.hips{0, 1.02, -0.3},
                                 .pelvis{0, 0.1, 0},
                                 .chest{0, 0.45, 0},
                                 .head{0, -0.15, 0.15},
                                 .hands{{{-0.7, 0, -1.4}, {-0.7, 0, -1.4}}},
                                 .ankles{{{0.28, 0.22, -0.05}, {0.28, 0.22, -0.4}}},
                                 .elbows{1, -0.5, -0.3},
                                 .knees{0.4, 0, 1},
                                 .jaw = 1.1,
                                 .grip = 0.45,
                                 .bristle = 1.3};

}  // namespace candles::view::models::stances
