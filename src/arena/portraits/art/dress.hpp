#pragma once

#include "arena/portraits/shape.hpp"

// Clothes, armour, headgear and jewellery.
namespace muster::arena::art {

inline constexpr Part tunic{
    on(Layer::dress),
    solid(cloth, "M0 216L8 190L25 171C40 180 66 184 78 197Q87 208 90 230L0 230").whole(),
    solid(leather, "M1 216L7 189Q20 183 25 167L35 176Q30 192 15 197L9 222L0 228").twin(),
    beads(gold, light, 18, 50, "M5 218L11 193Q25 187 30 174").twin(),
    brush(cloth, deep, 20, "M62 200Q58 212 60 228M42 190Q44 202 38 214").twin().faint(50),
    line(fur, base, 12, "M8 195L-6 203L4 210").twin(),
};

inline constexpr Part jerkin{
    on(Layer::dress),
    solid(cloth, "M0 184Q16 182 25 166L30 172C44 181 66 184 78 197Q87 208 90 230L0 230").whole(),
    solid(leather, "M2 230L4 204L30 173L58 185Q52 208 60 230").twin(),
    beads(gold, base, 24, 70, "M9 224L10 206L32 180L52 188").twin(),
    solid(leather, "M-52 181L-40 177L40 230L18 230L-52 181"),
    line(gold, light, 18, "M-13 195L-3 202L-10 211L-20 204L-13 195"),
};

inline constexpr Part plate{
    on(Layer::dress),
    solid(cloth, "M0 176Q16 175 26 163L33 170L76 190L80 230L0 230").whole(),
    solid(steel, "M0 196L40 184L62 230L0 230").whole(),
    solid(steel, "M0 181Q18 180 29 168L37 182Q24 200 0 204").whole(),
    line(gold, base, 16, "M0 202Q23 198 35 182").twin(),
    solid(steel, "M54 208Q76 200 92 214L94 232L58 232").twin(),
    solid(steel, "M40 182C58 172 84 184 91 210Q70 204 51 214Q42 200 40 182").twin(),
    line(gold, base, 20, "M42 184Q44 200 52 211Q70 202 89 208").twin(),
    brush(white, base, 30, "M-50 184Q-70 182 -82 200M-24 180Q-16 187 -5 188M52 184Q62 183 70 188").faint(65),
};

inline constexpr Part mail{
    on(Layer::dress),
    solid(steel, "M0 178Q17 177 27 164L32 173C44 181 66 184 78 197Q87 208 90 230L0 230").whole(),
    beads(steel, deep, 22, 42, "M0 182Q19 181 29 171Q50 186 72 194").twin().times(8, 1, 5).faint(60),
    solid(cloth, "M0 206Q24 202 38 178L56 185L52 230L0 230").whole(),
    line(gold, base, 18, "M0 209Q26 205 40 181").twin(),
};

inline constexpr Part robe{
    on(Layer::behind),
    solid(cloth, "M0 150L30 146L52 132Q54 164 42 190L0 190").whole(),
    wash(cloth, deep, "M0 150L30 149L48 138Q48 164 38 190L0 190").whole().faint(60),
    on(Layer::dress),
    solid(dye, "M0 190Q14 188 24 174L40 230L0 230").whole(),
    solid(cloth, "M8 230C12 204 24 190 30 170C44 180 66 184 78 197Q87 208 90 230").twin(),
    line(gold, base, 44, "M10 230C14 204 26 190 31 173").twin(),
    beads(gold, light, 20, 60, "M18 228C22 206 32 194 37 179").twin(),
    line(gold, base, 10, "M-20 190L0 205L20 190"),
    solid(gold, "M0 200L6 208L0 217").whole(),
};

inline constexpr Part cloak{
    on(Layer::dress),
    solid(leather, "M0 184Q16 182 25 170L60 230L0 230").whole(),
    solid(cloth,
          "M26 162C36 176 66 180 79 196Q88 208 91 230L-91 230Q-88 208 -79 196C-66 180 -36 176 -26 162C-18 "
          "180 14 184 26 162"),
    brush(cloth, deep, 28,
          "M-36 176C-20 200 14 198 32 184M-56 186C-34 218 10 216 32 190M40 196Q46 212 42 228M54 192Q66 206 "
          "68 228")
        .faint(60),
    brush(cloth, light, 26, "M-28 172Q-8 194 20 183M-46 182Q-26 206 4 203M-70 196Q-56 218 -34 224"),
    line(gold, shade, 150, "M35 187"),
    line(gold, light, 116, "M34.5 186.5"),
    line(dye, base, 60, "M35 187"),
};

inline constexpr Part furs{
    on(Layer::dress),
    solid(cloth, "M0 188Q16 186 25 170L60 230L0 230").whole(),
    solid(fur,
          "M26 162L38 165L40 161L52 170L57 167L66 178L74 178L78 188L87 193L85 199L94 212L92 232L44 232L42 "
          "222L35 224L34 212L26 211L29 201L21 195L27 188L22 178L26 162")
        .twin(),
    brush(fur, shade, 22,
          "M36 174Q42 182 40 194M50 180Q58 190 56 202M68 190Q76 200 74 212M42 202Q48 210 47 220M60 208Q66 "
          "216 64 226")
        .twin(),
    beads(gold, base, 34, 36, "M-26 202Q0 216 26 202"),
    line(gold, light, 100, "M28 201").twin(),
    line(gold, shade, 44, "M28 201").twin(),
};

inline constexpr Part gown{
    on(Layer::dress),
    solid(cloth, "M0 216C16 214 34 202 38 181C52 186 64 188 72 198Q80 210 82 230L0 230").whole(),
    line(gold, base, 30, "M0 217C16 215 35 203 39 182").twin(),
    beads(gold, light, 18, 50, "M0 223C20 221 40 206 45 186").twin(),
    beads(gold, light, 26, 30, "M0 194Q16 190 22 173").twin(),
    solid(dye, "M0 193L4.5 199L0 207").whole(),
};

inline constexpr Part hood{
    on(Layer::behind),
    solid(cloth, "M0 18C30 20 56 50 60 96C63 130 60 160 40 184L0 190").whole(),
    wash(cloth, deep, "M0 40Q50 50 50 110Q50 156 24 180L0 186").whole(),
    on(Layer::marks),
    wash(skin, deep, "M0 30L50 30L44 124Q34 78 0 68").whole().faint(35),
    on(Layer::hat),
    solid(cloth, "M0 17C30 19 56 50 60 96C63 134 54 168 6 194C30 172 43 146 42 112C42 80 28 58 0 50").twin(),
    line(gold, base, 18, "M0 49C29 57 43 80 43 112C44 146 31 172 8 192").twin(),
    brush(cloth, deep, 20, "M18 32Q52 62 53 122").twin().faint(45),
};

inline constexpr Part helm{
    on(Layer::marks),
    wash(skin, deep, "M-50 60L50 60L50 88L-50 88").faint(30),
    on(Layer::hat),
    solid(steel, "M45 80L47 118Q42 132 34 136L34 104L37 80").twin(),
    solid(steel, "M0 19C24 26 45 44 46 78L0 78").whole(),
    brush(white, base, 44, "M-10 30Q-32 42 -36 66").faint(60),
    solid(gold, "M0 18L4 21L4 72L0 72").whole(),
    solid(gold, "M0 70Q26 69 47 74L47 83Q26 78 5 81L3 106L0 110").whole(),
    beads(gold, deep, 20, 80, "M2 75Q26 74 46 79").twin(),
};

inline constexpr Part turban{
    on(Layer::marks),
    wash(skin, deep, "M0 40L50 40L44 100Q26 78 0 72").whole().faint(30),
    on(Layer::hat),
    solid(fur, "M0 20C30 18 52 38 51 66Q50 86 41 98Q30 74 0 64").whole(),
    solid(cloth, "M-41 98C-54 82 -52 64 -47 54C-20 50 10 40 26 25Q40 32 46 46C24 66 -24 66 -41 98"),
    brush(cloth, deep, 16, "M-46 80C-26 56 18 58 38 36M-46 66Q0 54 30 31").faint(55),
    brush(fur, shade, 18, "M12 63Q36 68 45 86M28 58Q42 62 49 72M-42 48Q-14 42 10 24"),
    line(gold, light, 100, "M0 58"),
    line(dye, base, 56, "M0 58"),
};

inline constexpr Part circlet{
    on(Layer::hat),
    line(gold, shade, 30, "M0 74Q20 66 40 70").twin(),
    line(gold, light, 14, "M0 73.5Q20 65.5 40 69.5").twin(),
    solid(gold, "M0 62L6 72L0 82").whole(),
    wash(dye, light, "M0 67L3 72L0 77").whole(),
};

inline constexpr Part headband{
    on(Layer::hat),
    solid(cloth, "M0 64Q24 63 42 71L42 80Q24 71 0 72").whole(),
    beads(gold, light, 22, 60, "M0 68Q24 67 41 75").twin(),
};

inline constexpr Part wreath{
    on(Layer::hat),
    solid(sky, "M6 64Q8 53 19 53Q17 63 6 64Q16 62 21 70Q11 72 6 64").twin().times(3, 11, 1),
    line(gold, light, 36, "M0 64M-3 67M3 67"),
};

inline constexpr Part feathers{
    on(Layer::hat),
    solid(bone, "M-40 78C-58 62 -60 40 -55 22C-42 38 -37 58 -40 78"),
    solid(dye, "M-40 80C-60 74 -70 58 -73 42C-56 50 -44 62 -40 80"),
    line(gold, base, 60, "M-41 79"),
};

inline constexpr Part earrings{
    on(Layer::hat),
    line(gold, light, 16, "M43 116C51 120 49 131 43 131C37 131 36 121 41 117").twin(),
};

}  // namespace muster::arena::art
