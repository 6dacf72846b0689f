#pragma once

#include "arena/portraits/shape.hpp"

// Khajiit, seen from the front, and Argonians, seen from the side.
namespace muster::arena::art {

inline constexpr Part ruffed_cat{
    on(Layer::head),
    solid(skin,
          "M0 44C22 44 38 54 43 76Q45 90 54 104L48 104L58 120L49 119L53 135L43 131L42 145L33 140Q22 152 13 "
          "156Q6 159 0 159")
        .whole(),
};

inline constexpr Part sleek_cat{
    on(Layer::head),
    solid(skin, "M0 46C22 46 37 56 41 78Q43 94 49 108L44 108L48 121L41 120Q34 138 13 151Q6 156 0 156")
        .whole(),
};

inline constexpr Part cat_face{
    on(Layer::ears),
    solid(skin, "M12 52C22 38 36 26 50 21C57 40 54 64 42 84").twin(),
    wash(lip, shade, "M24 54Q34 38 47 30Q51 50 41 72").twin(),
    brush(fur, light, 18, "M28 58Q34 48 42 44M32 63Q38 55 45 54M35 69Q40 63 45 63").twin(),
    on(Layer::blush),
    wash(fur, light, "M0 118L14 118L30 126L52 122L36 150L0 166").whole().faint(65),
    wash(skin, shade, "M0 56L10 60L6 112L0 112").whole().faint(60),
    on(Layer::marks),
    wash(skin, shade, "M24 40C36 60 34 80 38 96C40 112 30 122 26 130C24 142 20 152 6 162L70 170L70 30")
        .faint(40),
    brush(fur, light, 36, "M11 104Q24 111 34 98M9 90Q16 83 28 85").twin().faint(80),
    on(Layer::eyes),
    wash(iris, base, "M10 102C11 92 22 88 32 92C31 102 21 106 10 102").twin(),
    on(Layer::gaze),
    brush(iris, light, 44, "M12 101Q22 106 30 97").twin(),
    brush(ink, base, 42, "M20.5 88Q20.5 97 20.5 105").twin(),
    brush(ink, base, 44, "M8 100Q16 86 34 92").twin().faint(30),
    line(white, base, 22, "M18 94.6M-23 94.6"),
    on(Layer::features),
    brush(ink, base, 24, "M9 104C10 91 22 87 36 91.5").twin(),
    brush(ink, base, 12, "M9 102C21 106 31 103 33 91M10 101Q7 108 8 116").twin(),
    solid(fur, "M0 140L11 140Q11 152 0 153").whole(),
    solid(fur, "M0 124L7 118C18 120 22 130 18 137C13 144 4 142 0 136").twin(),
    brush(skin, light, 60, "M-1 92Q-1 110 -1 122"),
    solid(lip, "M0 118Q6 116.6 9 119Q7 124 2 127L0 129").whole(),
    brush(ink, base, 15, "M0 127Q0 132 0 137C5 143 14 143 20 135M2.5 124Q5 121 8 121.5").twin(),
    line(skin, deep, 11, "M9 130M13 128M12 133M16 131").twin(),
    brush(white, base, 8, "M17 128Q38 120 62 124M18 132Q40 129 63 137M17 135Q36 137 54 149").twin().faint(85),
};

inline constexpr Part stripes{
    on(Layer::marks),
    brush(hair, shade, 40,
          "M0 46Q0 62 0 80M9 48Q11 62 6 76M20 52Q22 64 15 74M46 86Q40 92 33 91M54 108Q42 114 29 110M50 "
          "124Q40 125 30 118M42 70Q34 76 26 76")
        .twin()
        .faint(85),
};

inline constexpr Part spots{
    on(Layer::marks),
    line(hair, shade, 38, "M5 56M15 60M8 68M26 64M19 73M33 76M4 78M38 102M33 112M43 114M37 122M26 116")
        .twin()
        .faint(80),
    brush(hair, deep, 26, "M9 103Q12 116 22 128").twin().faint(75),
};

inline constexpr Part mask{
    on(Layer::blush),
    wash(hair, deep, "M0 76L16 86L36 88L32 110L20 126L0 126").whole().faint(70),
};

inline constexpr Part tufts{
    on(Layer::ears),
    brush(hair, deep, 36, "M47 28Q54 20 52 8M34 30Q44 22 51 21Q55 30 55 42").twin(),
    on(Layer::marks),
    brush(hair, shade, 26, "M6 58Q8 68 4 80M34 100Q46 108 48 124M30 114Q38 122 38 138").twin(),
};

inline constexpr Part mane{
    on(Layer::behind),
    solid(hair,
          "M0 24L12 29L20 26C44 34 62 58 66 86L61 84Q72 106 70 130L64 124Q68 150 56 172L52 164Q46 186 30 "
          "196L0 200")
        .whole(),
    brush(hair, light, 24, "M54 80Q62 100 60 118M58 130Q58 146 52 158M46 148Q44 168 34 182").twin().faint(80),
    on(Layer::locks),
    solid(hair, "M0 26L16 30Q26 40 24 54L17 50Q14 60 8 64L6 58L0 70").whole(),
    brush(hair, light, 20, "M-2 60Q-6 44 -2 30M-12 54Q-17 44 -12 33M8 52Q12 44 8 33"),
};

inline constexpr Part forelock{
    on(Layer::locks),
    solid(hair,
          "M-20 52C-20 34 -4 28 8 32L16 28L15 36Q24 42 22 56Q16 52 12 52Q8 66 -8 72Q-3 64 -5 58Q-12 64 -24 "
          "64Q-19 58 -20 52"),
    brush(hair, light, 22, "M6 36Q-10 38 -15 56M8 42Q6 54 0 62"),
};

inline constexpr Part ear_rings{
    on(Layer::hat),
    line(gold, light, 17, "M50 52C60 48 63 60 50 59").twin().times(2, -2, 10),
};

inline constexpr Part lizard_neck{
    on(Layer::body),
    solid(skin,
          "M-40 104C-40 134 -28 152 -29 169C-38 178 -56 186 -68 196L-72 230L72 230L68 196C56 186 36 180 27 "
          "169C22 158 22 146 26 130"),
    solid(bone, "M-2 140C-6 164 -12 190 -14 230L22 230C26 196 18 172 24 140"),
    brush(bone, shade, 16, "M-5 160Q8 166 22 161").times(7, -1, 9),
    wash(skin, deep, "M-38 124Q-20 166 23 160L26 130").faint(35),
};

inline constexpr Part long_snout{
    on(Layer::head),
    solid(skin,
          "M-44 98C-47 68 -30 50 -6 50C10 50 24 56 32 72C40 84 54 91 65 98C73 103 74 114 69 121C68 129 62 "
          "134 52 136C36 139 22 148 2 149C-24 150 -42 130 -44 98"),
};

inline constexpr Part fine_snout{
    on(Layer::head),
    solid(skin,
          "M-41 98C-44 68 -28 52 -6 52C10 52 22 58 30 73C37 86 52 94 63 101C71 106 72 115 68 121C65 127 60 "
          "130 50 132C34 136 20 144 2 144C-22 145 -39 128 -41 98"),
};

inline constexpr Part lizard_face{
    on(Layer::blush),
    wash(bone, base, "M76 122L30 124L2 120L-12 134L0 156L76 146").faint(75),
    wash(hair, base, "M-50 100L-34 66L0 58L30 80L66 104L70 90L20 40L-50 40").faint(55),
    wash(skin, deep, "M-12 86L20 80L24 100L-6 102").faint(45),
    on(Layer::marks),
    brush(skin, deep, 10, "M-36 104Q-32 110 -27 104M-33 112Q-29 118 -24 112M-30 120Q-26 126 -21 120")
        .times(3, 9, -1)
        .faint(45),
    brush(skin, deep, 10, "M-22 64Q-18 70 -13 63M-27 72Q-23 78 -18 71").times(4, 10, 0).faint(40),
    brush(skin, deep, 10, "M26 110Q29 115 33 111").times(4, 9, 1).faint(45),
    brush(skin, light, 36, "M26 78Q38 94 60 101"),
    on(Layer::eyes),
    wash(iris, base, "M-7 88C0 81 14 83 19 96C10 102 -4 100 -7 88"),
    on(Layer::gaze),
    brush(iris, light, 50, "M-4 94Q6 102 17 96"),
    brush(ink, base, 36, "M7 82Q7.6 92 7 101"),
    brush(ink, base, 50, "M-8 88Q10 79 20 96").faint(30),
    line(white, base, 24, "M3 89"),
    on(Layer::features),
    brush(ink, base, 24, "M-11 88C0 80 14 82 21 99"),
    brush(ink, base, 12, "M-8 87C-4 101 10 102 20 96"),
    solid(skin, "M-16 84C-6 70 16 72 25 94C14 80 0 78 -16 84"),
    brush(ink, base, 22, "M70 120C52 126 26 126 2 116M56 105Q61 104 63 110"),
    brush(skin, deep, 14, "M4 112Q-1 114 -1 120M-4 104Q8 109 20 103").faint(70),
};

inline constexpr Part swept_horns{
    on(Layer::behind),
    solid(bone, "M-2 56C-8 38 -22 24 -42 16C-30 30 -24 44 -24 60"),
    on(Layer::locks),
    solid(bone, "M-14 62C-30 44 -52 34 -76 34C-58 44 -44 58 -32 78Q-18 76 -14 62"),
    brush(bone, shade, 14, "M-24 55Q-26 66 -36 69M-35 48Q-36 57 -44 59M-47 42Q-47 49 -53 51"),
    solid(bone, "M-36 88Q-52 80 -68 84Q-52 90 -38 101"),
};

inline constexpr Part ram_horns{
    on(Layer::behind),
    solid(bone, "M10 56C8 36 -10 26 -28 34L-20 60"),
    on(Layer::locks),
    solid(bone,
          "M-8 60C-24 30 -70 40 -71 78C-71 108 -44 122 -22 108C-42 108 -55 96 -53 78C-50 62 -34 62 -26 "
          "76Q-12 74 -8 60"),
    brush(bone, shade, 15,
          "M-22 48Q-22 60 -31 68M-39 45Q-35 56 -40 64M-57 52Q-49 58 -48 68M-69 70Q-60 70 -53 76M-68 92Q-60 "
          "86 -53 87M-55 107Q-52 100 -46 99"),
};

inline constexpr Part fin{
    on(Layer::behind),
    solid(hair,
          "M16 58L8 22Q-2 32 -18 16Q-24 32 -46 26Q-46 44 -68 48Q-60 62 -76 78Q-62 86 -70 108Q-56 108 -54 "
          "132L-30 120"),
    brush(hair, deep, 22,
          "M8 60Q10 40 8 20M-6 56Q-10 34 -19 14M-20 60Q-32 40 -47 24M-30 70Q-50 56 -70 47M-36 84Q-56 78 -78 "
          "78M-36 98Q-54 100 -72 109")
        .faint(75),
};

inline constexpr Part plumes{
    on(Layer::behind),
    solid(hair,
          "M-30 92C-54 94 -68 116 -66 146C-50 134 -36 116 -30 92M-26 76C-54 70 -74 86 -82 112C-60 108 -40 96 "
          "-26 76"),
    solid(dye, "M-20 68C-42 50 -66 54 -84 72C-62 82 -40 80 -20 68"),
    solid(hair,
          "M-10 62C-24 36 -50 28 -72 34C-58 54 -34 64 -10 62M8 58C4 32 -18 16 -42 14C-34 38 -16 54 8 58"),
    brush(hair, light, 16,
          "M0 52Q-16 30 -36 19M-18 57Q-40 42 -64 36M-34 80Q-58 88 -76 106M-36 100Q-54 116 -62 138"),
};

inline constexpr Part spines{
    on(Layer::behind),
    solid(bone,
          "M8 56L6 32L20 62M-8 54L-16 24L6 54M-24 60L-40 30L-10 54M-36 74L-60 48L-26 58M-42 92L-70 74L-38 "
          "72M-42 110L-68 104L-42 92M-36 130L-58 132L-42 112"),
};

inline constexpr Part jaw_spikes{
    on(Layer::locks),
    solid(bone, "M-26 130L-40 148L-17 138M-11 140L-20 160L-1 143M8 143L3 159L17 141"),
};

inline constexpr Part nose_horn{
    on(Layer::locks),
    solid(bone, "M47 94Q54 86 54 74Q62 86 60 100M35 84Q39 78 38 70Q45 78 44 90"),
};

inline constexpr Part bands{
    on(Layer::marks),
    brush(dye, base, 54,
          "M40 80Q34 96 36 108M52 88Q46 100 48 110M-14 92Q-30 92 -46 84M-10 104Q-26 110 -44 106")
        .faint(80),
};

inline constexpr Part frill_rings{
    on(Layer::hat),
    line(gold, light, 18, "M-36 112C-46 116 -44 130 -36 130C-29 130 -27 120 -33 114"),
    beads(gold, light, 30, 40, "M22 66Q-8 64 -40 96"),
};

}  // namespace muster::arena::art
