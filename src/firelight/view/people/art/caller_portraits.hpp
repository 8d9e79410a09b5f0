#pragma once

#include "firelight/view/people/wardrobe.hpp"

// The two men and the shut door, and the patches that move eyes and mouths.
namespace firelight::view::art {

inline constexpr auto kWoodcutterPortrait = sprite<R"(
    ................................................
    ................cc555554c.......................
    ..............c5555455444c4b....................
    ............c55544dd44cc44cbba..................
    ...........ccc4dddccbccccccbbba.................
    ..........cccddddccbccccccccbbba................
    ..........cccdddcccbccccccccbbbab...............
    ..........ccddjjjjjjkjjjicccbbbba...............
    .........jjjjjikkjkjkjjjiiihkihha...............
    .......jkkijkiikkikjjiiiiiihkihhih..............
    .......jkkijkijkjijjiiiihijjighgihhh............
    ......kjjikjjjkjjjjihiiihijigghghhhhh......554..
    ......kjkikijjkjjijihihiiijighghhihih....55444a.
    .......jkjkijjjj.......iijiiihgghihih....aadddaa
    ..........AAAAAAAAAAAAAAAAbbihhghhihh...addcccdd
    ..........BBBBBBBBBBBBBAAAAAAbUU.hihh..aadcdddcd
    .........TTTSCCBCBBSTTSSSUUAAAUU.......adcdddddc
    .........STTSSUCBBUSSSSUUUUUAAUU.......adcddcdcc
    ..........BAAAACCBAAAAAAAABBAAUUAA..aaaaacdddccc
    ..........Ck03ACCBAk403jABBBAAUABAbaadddaacdcccc
    .........SCBBBBCCBBBAAAABCBAAAUAAbbddcccddaccccc
    ........SSCCBBCCCBBBCBBBBCBAAUUABAbdcdddcdaaccaa
    ........SSCppCCCCBABCCppCBBAAUUAAbdcdddddccaaaa.
    .......TTTCpCCCppBAABCpBBCAAUSUbbUUcddcdcccaaaaa
    .......TTTTCBCpppBBABBBBBCAUSSUSbUUcdddcccaadddd
    .......TTTTTBAbBAbbASSBAASUSSUUSbUUdcdcccaaddccc
    .......TTTTTTTTSTTTSSSSSUSSSUUUSbUUddccccaddcddd
    .......TTTTfTTTSSTTTSSSSSUSSUUSSbUihhcccaadcdddd
    .......TTTTTTSUbbbUUSSTSSSUSUUSSbUihhhaaaadcddcd
    .......TfTTSUb00000bbUSSSSUUUUSSbUihhhh..adcdddc
    ......jTTTSUTUBppBAUSUUUSUUTUUSUbUihhhhh.addcdcc
    ....jjjTTSTTTSUUUUUSSSSSUSSTUUSUbUhhhhhhgaaddccc
    ....ijjTTfTUTSSSSSSSSSSSSTSTUUSbUhhhihhig.aacccc
    ...jijjTTSTSTTSSSTSSSTSSSTSSUUSbUighihhihXXaaaaa
    ...kkjjjTS5STTTUSTSSSTSUSTSSUUSbUighhhihaXXXX...
    ..ikkjjkTSTSTTTUSTTUSTSSUTSSUSbUgihhhhihaXXXXX..
    ..YjjjjkTTSSTSTUSTTUSSTSUTSUUSbighghihhcaXXXXX..
    .YYjkjijiTSTSSTUSTTUSTSSSSSUSbUghhghihccaXXXXxx.
    YYYYkjijjTTT5STUSTTUSTSSSUSUSbhghhhhdcccaXXxxxxx
    YYYZZjjjjjTTTSTTUTTUSTSSUSUUbhhhihhXdcccaXXxxxxx
    YYZZYYYjijjTTSSTUSTSUSSUSUUbUhhiiXXcdccXaXXxxxxx
    YYZZYYYYXYYTTUSTUSTUSSSUSUUbghhXXXXcdccXaXXxxxxx
    YZZYYYYXYYYYTTTSTSTUS4UUUUbYYXXXXXXcfeeXaXXxxxxx
    YZZYYYYXYYYYYTTSSTTUSSUUUUYYYXXXXXXde0daXXXxxxxx
    YZZYYYYXYYYYYYSUTTSUSUUUUYYYYXXXXXXdeddaXXxxxxxx
    YZYYYYXXYYYYYYYSTSUUUUUYYYYYYXXXXXXdcccaXXxxxxxx
    YZYYYYYXYYYYYYYYYSUUUUYYYYYYXXXXXXXdcccaXXxxxxxx
    YZYYYYYXYYYYYYYYYYYYYYYYYYYYXXXXXXXdcccaXXxxxxxx
)">(kWardrobe);

inline constexpr auto kWoodcutterBlink = sprite<R"(
    BBBBCCBABBBBBA
    AbbACCBAbbbbbA
)">(kWardrobe);

inline constexpr auto kWoodcutterSpeak = sprite<R"(
    b0kkkj0b
    U000000U
    U0nnnm0U
    UBppBAUS
)">(kWardrobe);

inline constexpr auto kTraderPortrait = sprite<R"(
    ................hLhhhhhhhgggggg0................
    ................hLhhhhhhhgggggg0...k............
    ...............hhLhhhhhhhggggggg0.kj............
    ...............hLLhhhhhhhggggggg0kji............
    ...............hLLhhhhhhhgggggggkji.............
    ...............hLLhhhhhhhgggggggji..............
    ...............oonnhhhhhhhgggmmjm...............
    ...............ooooonffennnnnmmmm...............
    ...............ooooonf0dnnnnnmmmm...............
    .......5554...ooooooneddnnnnnmmmmm...544........
    .....55544g4gggggggggggggggggggggggg54g444......
    ....gggMMMMMMMLLLLLLLLLLhhhhhhhhhhggggggggg.....
    ..ggMMMLLLgggggggggggggggggggggggghhhhhhhgggg...
    .gMMLLgggggg0000000000000000000000000000hhhhgg..
    gMLgg00000000000000000000000000000000000000ghhg.
    Lggg000000000000aaaaaaaaaaaa0000000000000000gghh
    gg0..........abbbbbbbbbbbbaaaaa0i0h.0000000000gg
    .............bAAAAAAAAAbbbbbbaa0i0h.............
    .............beeeAAAAeeeebbbbba00i0h............
    .............euutdeeeuuttdddcccbgigh............
    .............eutsdBAeuttsdAAAbAbgigh............
    .............etssdCBettssdAAbbAbgigh............
    .............BdddCCBAddddAAAbAbggigh.L..........
    .............CBBCCCBABBAAABAbbgggighLN..........
    .............BCCCCBBABCCBBAAbggggigLNM..........
    .............ABCCCBAABCBBAAbbggggiLNML..........
    ........N...gACCCBBAABBBAbAbggggiLNMLL..........
    ........NM..gbCCBAbbBBBAbAAbggggLNMMLL..........
    ........NMM.ggBAbBBBBBAb0AAbgggLNLMLLL..........
    ........NNMMggB0ABBBAA00AAbggggNLMLLLL..........
    ........MNMMMgBA0kktkj0BAAbgggLNMMLLLL..........
    ........MNMMMgACA00000BAAbggggNLMLLLLL..........
    .........NMMMLgCBBAABBBAAbgggNLMMLLLLh..........
    .........NNMMLgBCCBBBBAAbggVVNLMLLLLLh..........
    .........NNMMMLACCBBBAAbVVVVNLMMLLLLLh..........
    .........NNMMMLVBCBBAbbVVVVNLLMLLLLLhh..........
    .........NNNMMLVVjkjibVVVVVNLMMLLLLLhh..........
    .........MNNMMMLVjjiVVVVVVVNLMLLLLLLhh..........
    .........MNNMMMLVVjVVVVVVVNLMMLLLLLLhg..........
    .........MNNMMMLmVVVVVVVVmNLMLLLLLLhhgh.........
    .......MMMMNNMMMLmmmmmmmmNLMMLLLLLLhhghhh.......
    ......MNNNMNNMMMLLVVmmmmVNLMLLLLLLhhgLhhhh......
    .....NNNMMMMNMMMMLVVVVVVNLLMLLLLLLhhgLhhhhh.....
    ....MNNMMMLMNMMMMMLVVVVVNLMLLLLLLLhhgLhhhhhh....
    ...MNNMMMLMMMNMMMMLLmmmmNLMutLLLLhhgLLhhhhhhh...
    ...NNMMMMLMMMNMMMMMLVVVNLLMtsLLLLhLgLLhhhhhhh...
    ...NMMMMMLMMMMNMMMMMLVVNLMLLLLLLhhgLLLhhhhhhhh..
    ..MNMMMMMLMMMMNMMMMMMLLLLMLLLLLLhgLLLLhhhhhhhh..
)">(kWardrobe);

inline constexpr auto kTraderBlink = sprite<R"(
    etuudeeettuud
    euutdBAetuutd
    eutsdCBeuutsd
)">(kWardrobe);

inline constexpr auto kTraderSpeak = sprite<R"(
    0kktkj0
    0#####0
    A0kjj0A
)">(kWardrobe);

inline constexpr auto kDoorPortrait = sprite<R"(
    bcba2cbcbabbab0bbabbbabb0bbaaaaaaa0baaaaaba#baa0
    bcba2cbcbabbab0bbabbbabb0bbbaaaaaa0babaaaba#baa0
    bcba2cbcbabbab0bbbabbabb0bbbaaaaaa0babaaaaa#baa0
    bcba2bbcbabbab0cbbabbabb0bbbabaaaa0babaaaaa#baa0
    bcba2bbcbabbab0cbbabbabb0bbbabbaaa0aabaaaaa#baa0
    bcba2bbcbacbab0hbbabbabb0bbbabbaab0aaaaaaaa#baa0
    bcba3bbcbacbahiiiiiiiiiiiihhhhhhhhhhhhhhhhhhbaa0
    bcba3bbcbbcbhiihjhhhhhhhhjhhhhhgggigggggigggbaa0
    bcba3bbcbbcbaghh0gggggggg0gggggggg0ggggg0gggbaa0
    bcba3bbcbbcbab0g0000000000000000000cbbbab000baa0
    bcba3bbcbbcbab0bbbabbbab0bbbabbabb0cbbbab0a#baa0
    bcba3bbcbbcbab0bbbabbbab0bbbbbbabbcbbbab0aa#baa0
    bcba3bbcbbcbab0bbcabbbab0bbbbbbabcbbbab0baa#baa0
    bcba3bbcbbcbab0cbcabbbab0bbabbbacbbbab0abaa#baa0
    bcba3cbcbbcbab0cbcabbbab0bbabbbcbbbab0aabaa#baa0
    bcba4cbbbbcbbb0cbcabbbab0bbabbbcbbbab0abaaa#baa0
    bcba4cbbbbbbbb0cbcabbbab0cbabbcbbbab0babaaa#baa0
    bcba4cbbbbbbbb0cbcbabcab0cbabcbbbab0bbbabaa#baa0
    bcba4cbbbbbbbb0cbcbabbab0cbbcbbbab0bbbbabba#baa0
    bcba4ccbbbhihb0cbcbabbab0cbcbbbab00bbbbabba#baa0
    bcba4cccbhjihg0cbcbabbab0cbcbbbab00bbbbabba#baa0
    ccba4cccciikh00cbcbabbab0ccbbbab0a0bbbbabba#baa0
    ccba4cccchihg00bbcbabbab0dccbcb0ba0bbbbabba#baa0
    ccba4cccjjhghh0bbcbabbabdccbcb0bbc0bbbbbbba#baa0
    ccbb4ccj0b00bbhbbcbbbbadccbcb0abbc0bc0bbbba#baa0
    ccbb4cbj0cccbbh0bcbbcbadccbcb0abbc0bc0bc0bb#baa0
    cccb4cbj0ccccbh0bcbbcbdccbcb0bbbc00bc0bc0bb#baa0
    cccb4cbi0ccccbg0bcbbcdccbcb0cbbbc00c0bbc0bb#baa0
    cdcb4cbciiccchg0bcbbdccbcb0bcbbbc00c0ac0bbb#baa0
    cdcb4cccc0ihgg0bbcbdccbcb0bacbbc0a0c0ac0bbb#baa0
    cdcb3ccbcc000b0bbcbdccbcb0bacbc0bac0bac0bbb#baa0
    cdcb3dcbcccccb0bccdccbcb0cbacac0bc0cbc0bbbb#baa0
    cdcb3dcbcccccb0bcdccbcb00cbbcabbbc0cc0bbabb#baa0
    cdcb3dcbccbccb0bdccbcb0c0cbbcbabca0cc0bbabb#baa0
    cdcb3dccccbccb0dccbcb0bc0cbbcbabca0cbabbabb#baa0
    cdcb3dccccbccb0dccbcb0bc0cbbcbabca0cbabbabb#baa0
    cdcb3dccccbccb0hccccbbbb0cbbcbabca0cbbbbabb#baa0
    cdcb3dccccbcchiiiiiiiiiiiihhhhhhhhhhhhhhhhhhbaa0
    cdcb3dccccbchiihjhhhhhhhhjhhhhhgggigggggigggbaa0
    cdcb3dbcccbccghh0gggggggg0gggggggg0ggggg0gggbaa0
    cdcb2dbcccbccb0g0000000000000000000000000000baa0
    cdcb2dbcccbccb0ccbcccbcc0cbbbcbbcb0cabcbabb#baa0
    cdcb4dbcccbccb0ccbcccbcc0cbbbcbbcb0cabcbabb#baa0
    cdcb54bcccbccb0ccbcccccc0cbbbcbbcb0cabcbacb#baa0
    cdcb54b3cccccb0ccbbccccc0ccbbbbbcb0cabcbacb#baa0
    cdcb5543cccccb0cccbccccc0cccbbbbcb0cabcbbcb#baa0
    cdcb555443c3cb0cccbccccc0cccbbbbcb0cbbcbbcb#baa0
    cdcb335555555554444444443333333333222222222#baa0
)">(kWardrobe);

}  // namespace firelight::view::art
