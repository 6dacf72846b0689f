#pragma once

#include "arena/portraits/shape.hpp"

// The heads and features of humans and elves.
namespace muster::arena::art {

inline constexpr Part broad_neck{
    on(Layer::body),
    solid(skin, "M0 120L26 120C26 142 25 158 29 169C38 178 60 184 76 194L80 230L0 230").whole(),
    wash(skin, shade, "M-26 130L-25 150C-14 170 8 178 27 166L26 130").faint(80),
    brush(skin, shade, 16, "M20 164Q14 180 6 190M8 194Q22 188 40 190").twin(),
};

inline constexpr Part slender_neck{
    on(Layer::body),
    solid(skin, "M0 120L20 120C19 142 17 158 21 170C28 181 52 186 66 196L72 230L0 230").whole(),
    wash(skin, shade, "M-19 130L-18 150C-10 166 6 173 19 166L20 130").faint(75),
    brush(skin, shade, 14, "M6 193Q18 187 36 190").twin(),
};

inline constexpr Part square_head{
    on(Layer::head),
    solid(skin,
          "M0 38C24 38 40 52 41 80C42 94 41 104 39 116C38 126 37 134 33 140C27 148 19 155 13 158Q7 160 0 160")
        .whole(),
};

inline constexpr Part lean_head{
    on(Layer::head),
    solid(skin,
          "M0 38C24 38 39 52 40 80C41 92 42 102 39 111C36 120 35 130 31 138C25 147 16 156 10 160Q5 162 0 162")
        .whole(),
};

inline constexpr Part pointed_head{
    on(Layer::head),
    solid(skin,
          "M0 38C24 38 39 52 40 80C41 92 42 101 39 110C35 120 32 130 27 138C21 147 13 157 7 161Q4 163 0 163")
        .whole(),
};

inline constexpr Part oval_head{
    on(Layer::head),
    solid(skin, "M0 38C24 38 39 52 40 80C41 94 40 106 38 116C35 131 26 143 13 152Q6 156 0 156").whole(),
};

inline constexpr Part heart_head{
    on(Layer::head),
    solid(skin, "M0 38C24 38 39 52 40 80C41 94 41 104 38 113C33 129 22 143 9 154Q4 157 0 157").whole(),
};

inline constexpr Part round_head{
    on(Layer::head),
    solid(skin, "M0 38C24 38 39 52 40 80C41 94 41 106 39 118C37 134 28 144 15 151Q8 155 0 155").whole(),
};

inline constexpr Part hard_light{
    on(Layer::blush),
    wash(skin, light, "M-28 62L6 60L2 80L-28 80M-32 107L-14 107L-24 117M-8 148L4 148L0 156L-8 156").faint(80),
    wash(skin, shade, "M5 90L31 88L30 102L8 104").twin().faint(65),
    wash(lip, base, "M14 112L36 108L30 124L18 122").twin().faint(25),
    on(Layer::marks),
    wash(skin, shade, "M22 40C34 58 29 76 33 90C37 102 35 110 25 120C23 132 24 148 8 164L60 170L60 30")
        .faint(50),
    brush(skin, shade, 34, "M-39 111Q-28 118 -25 134").faint(40),
    brush(skin, shade, 12, "M11 121Q17 127 18 135").twin().faint(60),
    brush(skin, shade, 26, "M-8 146Q0 143 8 146").faint(80),
};

inline constexpr Part soft_light{
    on(Layer::blush),
    wash(skin, light, "M-26 62L6 60L2 80L-26 80M-30 106L-12 106L-20 114M-6 146L4 146L0 153L-6 153").faint(80),
    wash(skin, shade, "M7 91L31 87L30 98L8 100").twin().faint(55),
    wash(lip, base, "M15 113L37 107L33 124L19 124").twin().faint(36),
    on(Layer::marks),
    wash(skin, shade, "M24 40C36 60 32 78 35 92C37 104 35 112 30 121C26 134 20 146 4 158L60 170L60 30")
        .faint(40),
    brush(skin, shade, 18, "M-5 145Q0 146 6 144.5").faint(70),
};

inline constexpr Part round_ears{
    on(Layer::ears),
    solid(skin, "M37 96C42 86 50 88 48 101C47 110 44 119 36 119").twin(),
    brush(skin, shade, 26, "M43 94Q48 98 41 112").twin(),
};

inline constexpr Part pointed_ears{
    on(Layer::ears),
    solid(skin, "M37 96C46 88 58 78 68 64C66 84 58 102 48 112Q43 119 36 119").twin(),
    wash(skin, shade, "M41 101C49 94 56 86 63 76C59 90 52 104 41 112").twin(),
};

inline constexpr Part leaf_ears{
    on(Layer::ears),
    solid(skin, "M37 95C48 90 62 86 75 76C70 94 58 106 48 113Q43 119 36 119").twin(),
    wash(skin, shade, "M41 100C51 96 60 92 68 85C62 96 52 106 41 112").twin(),
};

inline constexpr Part irises{
    on(Layer::gaze),
    line(iris, deep, 102, "M18 97.4").twin(),
    line(iris, base, 84, "M18 97.6").twin(),
    brush(iris, light, 18, "M14.5 99Q18 103 21.5 99").twin(),
    line(ink, base, 42, "M18 97.4").twin(),
    brush(ink, base, 40, "M6 99Q17 88 31 97").twin().faint(28),
    line(white, base, 19, "M16.2 96.2M-19.8 96.2"),
};

inline constexpr Part steady_eyes{
    on(Layer::eyes),
    wash(sclera, base, "M9 100C12 93.5 22 92.5 28 98.5C23 102.5 15 102.5 9 100").twin(),
    on(Layer::features),
    brush(ink, base, 20, "M8.4 100.4C12 93 22 92 29.5 99.4").twin(),
    brush(skin, deep, 9, "M10 94.5Q19 88 29 95M12 102Q20 104 28 99.5").twin().faint(60),
};

inline constexpr Part keen_eyes{
    on(Layer::eyes),
    wash(sclera, base, "M9 99.5C13 95 22 93.5 28.5 97.5C23 102 15 102 9 99.5").twin(),
    on(Layer::features),
    brush(ink, base, 22, "M8.2 100C13 94.5 22 93 30.5 98").twin(),
    brush(skin, deep, 9, "M9 96Q20 90 30 94.5M11 103Q19 106 27 102").twin().faint(55),
};

inline constexpr Part slanted_eyes{
    on(Layer::eyes),
    wash(sclera, base, "M9 101C12 95 21 92 30 94.5C26 101 17 103 9 101").twin(),
    on(Layer::features),
    brush(ink, base, 22, "M8 102C12 94.5 21 91.5 32.5 94").twin(),
    brush(skin, deep, 9, "M10 96Q18 88.5 30 90.5M12 102.4Q24 104 30 96").twin().faint(60),
};

inline constexpr Part wide_eyes{
    on(Layer::eyes),
    wash(sclera, base, "M9 100C11 91.5 23 90.5 28.5 97.5C24 103.5 15 103.5 9 100").twin(),
    on(Layer::features),
    brush(ink, base, 25, "M8.4 100.6C11 91 23 90 29.5 98.4M25 94.5Q29 98 33 94.5").twin(),
    brush(skin, deep, 9, "M10 93Q19 85.5 29 92.5M13 102.6Q23 105 29 98").twin().faint(60),
};

inline constexpr Part almond_eyes{
    on(Layer::eyes),
    wash(sclera, base, "M9 100.5C12 93.5 22 92 29 96.5C25 102 16 103.5 9 100.5").twin(),
    on(Layer::features),
    brush(dye, shade, 34, "M11 95Q20 87.5 31 94").twin().faint(40),
    brush(ink, base, 27, "M8.2 101.2C12 93 22 91.5 30 97M24 94Q29 97.5 34 92.5").twin(),
    brush(ink, base, 9, "M13 102.2Q24 104 30 96").twin().faint(70),
};

inline constexpr Part heavy_brows{
    on(Layer::features),
    brush(hair, shade, 46, "M5 90C13 85 25 82 34 90").twin(),
};

inline constexpr Part stern_brows{
    on(Layer::features),
    brush(hair, shade, 42, "M4.5 92C14 88 26 81 34 88").twin(),
    brush(skin, shade, 10, "M3 82Q2 86 3.5 90").twin(),
};

inline constexpr Part wry_brows{
    on(Layer::features),
    brush(hair, shade, 38, "M6 88C14 82 25 78 33 87M-5 90C-13 87 -25 84 -33 90"),
};

inline constexpr Part swept_brows{
    on(Layer::features),
    brush(hair, shade, 32, "M6 91C15 87 25 83 36 80").twin(),
};

inline constexpr Part arched_brows{
    on(Layer::features),
    brush(hair, shade, 27, "M7 87.5C14 84 25 79 33 87").twin(),
};

inline constexpr Part level_brows{
    on(Layer::features),
    brush(hair, shade, 30, "M6.5 88.5C15 85.5 26 82 33 87.5").twin(),
};

inline constexpr Part straight_nose{
    on(Layer::features),
    wash(skin, shade, "M6 92C3 100 6 110 9 118C9 123 4 126 0 126L-7 122L2 120C4 112 1 100 6 92").faint(75),
    brush(skin, deep, 15, "M7 115Q11 121 7 122.5M7 122Q4 120.5 1 124").twin().faint(75),
    brush(skin, light, 26, "M-1 96Q-1 112 -1.5 119"),
};

inline constexpr Part strong_nose{
    on(Layer::features),
    wash(skin, shade, "M6 91C4 98 9 108 10 119C9 124 4 128 0 129L-8 123L2 123C6 112 1 100 6 91").faint(80),
    brush(skin, deep, 16, "M7.5 116Q12 121 8 123.5M8 123Q4 122 0 127").twin().faint(75),
    brush(skin, light, 28, "M-1 94Q1 108 -1 122"),
};

inline constexpr Part broad_nose{
    on(Layer::features),
    wash(skin, shade, "M6 93C4 102 7 110 11 118C11 124 5 126 0 126L-9 122L3 120C6 112 2 102 6 93").faint(75),
    brush(skin, deep, 17, "M8.5 114Q14 120 9 123M9 122Q5 120 1 124").twin().faint(80),
    brush(skin, light, 36, "M-1 98Q-1 114 -2 120"),
};

inline constexpr Part fine_nose{
    on(Layer::features),
    wash(skin, shade, "M6 94C2 102 5 111 7 118C6 122 3 124 0 124L-5 121L2 119C3 112 1 102 6 94").faint(60),
    brush(skin, deep, 13, "M6 116Q8.5 120 6 121M6 120.6Q3.5 119.6 1 122.4").twin().faint(70),
    brush(skin, light, 24, "M-1 102Q-1 114 -1 119"),
};

inline constexpr Part firm_mouth{
    on(Layer::features),
    wash(lip, shade, "M0 133Q3 131.5 5 132L14 136L0 137").whole().faint(60),
    wash(lip, base, "M-12 136L12 136Q8 142 0 142Q-8 142 -12 136").faint(65),
    brush(lip, deep, 16, "M-15 136.5C-6 134.5 6 135.5 15 136.5"),
    brush(skin, light, 14, "M-6 138.6Q-1 140 4 138.6").faint(70),
};

inline constexpr Part wry_mouth{
    on(Layer::features),
    wash(lip, shade, "M-13 136L-4 132.4L0 133L4 132L14 133.6L0 137").faint(60),
    wash(lip, base, "M-11 136L12 135Q8 142 0 142Q-7 142 -11 136").faint(65),
    brush(lip, deep, 16, "M-14 135.6C-4 136 7 138 16 132.6"),
    brush(skin, deep, 10, "M14.5 130.6Q17 132 17 135").faint(60),
};

inline constexpr Part full_mouth{
    on(Layer::features),
    wash(lip, shade, "M0 131.4Q3 129.4 5.5 130.4Q9 132.4 13.5 134.4L0 137").whole(),
    wash(lip, base, "M-12.5 134.6L0 135.6L12.5 134.6Q8 142.6 0 142.6Q-8 142.6 -12.5 134.6"),
    brush(lip, deep, 14, "M-14.5 134C-6 136 6 136 14.5 134"),
    brush(lip, light, 18, "M-6 138Q-1 140 4 138.4"),
};

inline constexpr Part smiling_mouth{
    on(Layer::features),
    wash(lip, shade, "M0 131.6Q2.5 130 5 130.8Q9 132.4 13 132.4L0 137").whole(),
    wash(lip, base, "M-12 133L0 135.4L12 133Q8 141.4 0 141.4Q-8 141.4 -12 133"),
    brush(lip, deep, 14, "M-14.5 131.6C-7 136.4 7 136.4 14.5 131.6"),
    brush(lip, light, 16, "M-5 137.6Q-1 139.4 4 137.8"),
};

inline constexpr Part small_mouth{
    on(Layer::features),
    wash(lip, shade, "M0 131.6Q2 129.6 4.5 130.6Q7 133 11 135L0 136").whole(),
    wash(lip, base, "M-10 135L10 135Q6 141.4 0 141.4Q-6 141.4 -10 135"),
    brush(lip, deep, 13, "M-12 135C-5 134.6 5 135.6 12 134.2"),
    brush(lip, light, 16, "M-4.5 137.6Q-1 139 3 137.8"),
};

inline constexpr Part wrinkles{
    on(Layer::marks),
    brush(skin, deep, 9, "M-20 72Q0 68 20 72M-15 78Q0 75 15 78").faint(45),
    brush(skin, deep, 10, "M31 100Q34 101 37 104M11 106Q19 111 28 105M11 120Q20 128 20 141").twin().faint(45),
};

inline constexpr Part freckles{
    on(Layer::marks),
    line(leather, light, 13, "M8 110M13 112M17 109M21 113M25 109M29 112M16 116M25 117M3 107")
        .twin()
        .faint(75),
};

inline constexpr Part scar{
    on(Layer::marks),
    brush(lip, shade, 24, "M-26 74Q-21 98 -25 124").faint(80),
    brush(skin, light, 9, "M-25 76Q-20 98 -24 122"),
};

inline constexpr Part painted_band{
    on(Layer::marks),
    wash(dye, base, "M0 93L10 91L50 86L50 108L30 108L27 122L24 108L21 108L19 116L16 108L0 105")
        .whole()
        .faint(65),
};

inline constexpr Part painted_claws{
    on(Layer::marks),
    brush(dye, base, 36, "M14 109Q27 111 40 104M18 116Q28 118 39 112").twin().faint(85),
    brush(dye, base, 34, "M0 143Q0 152 0 164").faint(85),
};

inline constexpr Part painted_vine{
    on(Layer::marks),
    brush(dye, base, 30,
          "M-8 76C-20 62 -38 76 -35 96C-33 112 -20 108 -17 120M-35 104Q-35 124 -22 138M-24 108Q-17 106 -11 "
          "110M-28 74Q-24 64 -14 62")
        .faint(85),
};

inline constexpr Part painted_dots{
    on(Layer::marks),
    beads(dye, light, 24, 50, "M13 108Q23 112 34 105").twin(),
    wash(dye, light, "M0 70L3.5 77L0 84").whole(),
};

inline constexpr Part eye_patch{
    on(Layer::features),
    line(ink, base, 18, "M-41 105L32 70"),
    solid(leather, "M-31 93L-8 90C-5 102 -12 109 -19 109C-27 109 -32 102 -31 93"),
};

}  // namespace muster::arena::art
