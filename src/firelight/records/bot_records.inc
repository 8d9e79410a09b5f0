// Made by `sim firelight records`: {score, seed}.
{4451, 480},  // normal
{4239, 338},  // normal noAxe
{4989, 108},  // normal noShed
{5189, 71},  // normal noAxe noShed
{5488, 351},  // normal noLantern
{5329, 483},  // normal noAxe noLantern
{6483, 493},  // normal noShed noLantern
{6686, 483},  // normal noAxe noShed noLantern
{3155, 170},  // normal oneTrap
{3945, 368},  // normal noAxe oneTrap
{3286, 19},  // normal noShed oneTrap
{3614, 87},  // normal noAxe noShed oneTrap
{4385, 339},  // normal noLantern oneTrap
{5089, 300},  // normal noAxe noLantern oneTrap
{4419, 293},  // normal noShed noLantern oneTrap
{4998, 179},  // normal noAxe noShed noLantern oneTrap
{4984, 480},  // normal noTorches
{4740, 338},  // normal noAxe noTorches
{5602, 108},  // normal noShed noTorches
{5832, 71},  // normal noAxe noShed noTorches
{6176, 351},  // normal noLantern noTorches
{6007, 483},  // normal noAxe noLantern noTorches
{7322, 493},  // normal noShed noLantern noTorches
{7570, 483},  // normal noAxe noShed noLantern noTorches
{3493, 170},  // normal oneTrap noTorches
{4401, 368},  // normal noAxe oneTrap noTorches
{3645, 19},  // normal noShed oneTrap noTorches
{4021, 87},  // normal noAxe noShed oneTrap noTorches
{4907, 339},  // normal noLantern oneTrap noTorches
{5718, 300},  // normal noAxe noLantern oneTrap noTorches
{4948, 293},  // normal noShed noLantern oneTrap noTorches
{5611, 179},  // normal noAxe noShed noLantern oneTrap noTorches
{0, 0},  // normal noVisitors
{0, 0},  // normal noShed noVisitors
{2806, 219},  // normal oneTrap noVisitors
{0, 0},  // normal noShed oneTrap noVisitors
{0, 0},  // normal noTorches noVisitors
{0, 0},  // normal noShed noTorches noVisitors
{3152, 126},  // normal oneTrap noTorches noVisitors
{0, 0},  // normal noShed oneTrap noTorches noVisitors
{3366, 175},  // hard
{3606, 175},  // hard noAxe
{3982, 448},  // hard noShed
{4319, 175},  // hard noAxe noShed
{4495, 266},  // hard noLantern
{4880, 149},  // hard noAxe noLantern
{5290, 258},  // hard noShed noLantern
{6073, 149},  // hard noAxe noShed noLantern
{0, 0},  // hard oneTrap
{0, 0},  // hard noAxe oneTrap
{0, 0},  // hard noShed oneTrap
{0, 0},  // hard noAxe noShed oneTrap
{0, 0},  // hard noLantern oneTrap
{0, 0},  // hard noAxe noLantern oneTrap
{0, 0},  // hard noShed noLantern oneTrap
{0, 0},  // hard noAxe noShed noLantern oneTrap
{3735, 175},  // hard noTorches
{4027, 175},  // hard noAxe noTorches
{4445, 448},  // hard noShed noTorches
{4847, 175},  // hard noAxe noShed noTorches
{5034, 266},  // hard noLantern noTorches
{5476, 149},  // hard noAxe noLantern noTorches
{5949, 258},  // hard noShed noLantern noTorches
{6850, 149},  // hard noAxe noShed noLantern noTorches
{0, 0},  // hard oneTrap noTorches
{0, 0},  // hard noAxe oneTrap noTorches
{0, 0},  // hard noShed oneTrap noTorches
{0, 0},  // hard noAxe noShed oneTrap noTorches
{0, 0},  // hard noLantern oneTrap noTorches
{0, 0},  // hard noAxe noLantern oneTrap noTorches
{0, 0},  // hard noShed noLantern oneTrap noTorches
{0, 0},  // hard noAxe noShed noLantern oneTrap noTorches
{0, 0},  // hard noVisitors
{0, 0},  // hard noShed noVisitors
{0, 0},  // hard oneTrap noVisitors
{0, 0},  // hard noShed oneTrap noVisitors
{0, 0},  // hard noTorches noVisitors
{0, 0},  // hard noShed noTorches noVisitors
{0, 0},  // hard oneTrap noTorches noVisitors
{0, 0},  // hard noShed oneTrap noTorches noVisitors
{0, 0},  // insane
{0, 0},  // insane noAxe
{2922, 286},  // insane noShed
{2469, 404},  // insane noAxe noShed
{3843, 245},  // insane noLantern
{2426, 183},  // insane noAxe noLantern
{3841, 370},  // insane noShed noLantern
{3056, 404},  // insane noAxe noShed noLantern
{0, 0},  // insane oneTrap
{0, 0},  // insane noAxe oneTrap
{0, 0},  // insane noShed oneTrap
{0, 0},  // insane noAxe noShed oneTrap
{0, 0},  // insane noLantern oneTrap
{0, 0},  // insane noAxe noLantern oneTrap
{0, 0},  // insane noShed noLantern oneTrap
{0, 0},  // insane noAxe noShed noLantern oneTrap
{0, 0},  // insane noTorches
{0, 0},  // insane noAxe noTorches
{3223, 286},  // insane noShed noTorches
{2764, 404},  // insane noAxe noShed noTorches
{4284, 245},  // insane noLantern noTorches
{2716, 183},  // insane noAxe noLantern noTorches
{4285, 370},  // insane noShed noLantern noTorches
{3440, 404},  // insane noAxe noShed noLantern noTorches
{0, 0},  // insane oneTrap noTorches
{0, 0},  // insane noAxe oneTrap noTorches
{0, 0},  // insane noShed oneTrap noTorches
{0, 0},  // insane noAxe noShed oneTrap noTorches
{0, 0},  // insane noLantern oneTrap noTorches
{0, 0},  // insane noAxe noLantern oneTrap noTorches
{0, 0},  // insane noShed noLantern oneTrap noTorches
{0, 0},  // insane noAxe noShed noLantern oneTrap noTorches
{0, 0},  // insane noVisitors
{0, 0},  // insane noShed noVisitors
{0, 0},  // insane oneTrap noVisitors
{0, 0},  // insane noShed oneTrap noVisitors
{0, 0},  // insane noTorches noVisitors
{0, 0},  // insane noShed noTorches noVisitors
{0, 0},  // insane oneTrap noTorches noVisitors
{0, 0},  // insane noShed oneTrap noTorches noVisitors
