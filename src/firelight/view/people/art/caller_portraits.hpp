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
    bcba2cbcbabcab0cbabbbabb0bbaabaaaa0baaaaaba#baa0
    bcba2cbbbabbab0bbabbbabb0bbaaababa0babaaaaa#baa0
    bcba2cbcbabbab0cbbabbabb0bbbabaaab0babaaaaa#baa0
    bcba2bbbbabbab0bbbabbabb0bbaaababa0babaaaaa#baa0
    bcba2bbcbabbab0cbbabbabb0bbbabaaab0aabaaaaa#baa0
    bcba2bbcbacbab0hbbabbabb0bbbaababb0aaaaaaaa#baa0
    bcba3bbcbbbbahiiiiiiiiiiiihhhhhhhhhhhhhhhhhhbaa0
    bcba3bbcbbcbhiihjhhhhhhhhjhhhhhgggigggggigggbaa0
    bcba3bbcbbbbaghh0gggggggg0gggggggg0ggggg0gggbaa0
    bcba3bbcbbcbab0g0000000000000000000000000000baa0
    bcba3bbcbbcbab0bbcabbbab0cbbabbaab0aababbaa#baa0
    bcba3bbcbbcbbb0bbbabcbab0bbbbbbabb0abbbabaa#baa0
    bcba3bbcabcbab0bbcabbbab0cbbbbbabb0bababbba#baa0
    bcba3bccbbcbbb0cbbabcbab0bbabbd0bb0bbbaabaa#baa0
    bcba3cbcabcbab0cbcabbbab0cbabbd0bd0bababbba#baa0
    bcba4ccbbbcbbb0cbbabbbab0bbabd0abd0bd0aabaa#baa0
    bcba4cbcbbbbab0cbcabbbab0cbabd0ad00bd0ababa#baa0
    bcba4ccbbbbbbb0cbbbabbab0bbabd0bd00d0bbabaa#baa0
    bcba4cbcbbbbab0cbcbbbbab0cbbd0bbd00d0baaaba#baa0
    bcba4ccbcbhihb0cbcbabbab0cbbd0ad0a0d0bbabaa#baa0
    bcba4cbcbhjihg0cbcbbbbab0cbd0bad0ad0bbbaaba#baa0
    ccba4cccciikh00cbcbabbab0cd0cbd0bad0bbbabaa#baa0
    ccba4cbcbhihg00bbcbbbbab0cd0bd0bbd0bbbbabba#baa0
    ccba4cccjjhghh0bbcbabbbb0cabbd0bd00bbbbbbba#baa0
    ccbb4ccj0b00bchbbcbbbbab0cabbbabd00cabbbbba#baa0
    ccbb4cbj0bcbbbh0bcbacbbb0cabbbabba0babbbbbb#baa0
    cccb4cbj0cbcbbh0bcbbcbab0cabbbbcba0cabbbbbb#baa0
    cccb4cbi0bcccbg0ccbacbbb0cbbcaabba0babbbbbb#baa0
    cdcb4cbciibcbhg0bcbbcbab0cabacbaba0cbabbbbb#baa0
    cdcb4cccc0ihgg0bcccbcbbb0cbaab0aba0bbabbbbb#baa0
    cdcb3dcbcc000b0bbcbcbbab0cbbbaacba0cbabbbbb#baa0
    cdcb3dcbcccccb0bccbbcbbb0cbacabbba0cbabbbbb#baa0
    cdcb3dcbcccccb0cbcbcbcab0cbbcbbbba0cbabbabb#baa0
    cdcb3dcbccbccb0bcbbbcbbc0cbbcbbbca0cbabbabb#baa0
    cdcb3dccccbccb0cbcbcbcbc0cbbcbabba0cbabbabb#baa0
    cdcb3dccccbccb0bcbcccbcc0cbbcbbbca0cbacbabb#baa0
    cdcb3dccccbccb0hccbcbbbc0cbbcbabbb0cbbbbabb#baa0
    cdcb3dccccbcchiiiiiiiiiiiihhhhhhhhhhhhhhhhhhbaa0
    cdcb3dccccbchiihjhhhhhhhhjhhhhhgggigggggigggbaa0
    cdcb3dbcccbccghh0gggggggg0gggggggg0ggggg0gggbaa0
    cdcb2dbcccbccb0g0000000000000000000000000000baa0
    cdcb2dbcdcbccb0ccbcccbcb0ccbccbbcb0cbbcbabb#baa0
    cdcb4dbcccbccb0ccbcccbcc0cbbbcbbcb0cabbbabb#baa0
    cdcb54bcdcbccb0ccbcccccb0ccbccbbcb0cbbcbabb#baa0
    cdcb54b3cccccb0dcbbccccc0cbbbcbbcb0cabcbacb#baa0
    cdcb5543dccccb0cccbccccb0ccbbbcbcb0cbbcbbbb#baa0
    cdcb555443c3cb0dccbccccc0cccbcbccb0cabcbbcb#baa0
    cdcb335555555554444444443333333333222222222#baa0
)">(kWardrobe);

}  // namespace firelight::view::art
