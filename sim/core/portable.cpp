#include "core/portable.hpp"

#include <sleef.h>

// "cinz" is SLEEF's bit-for-bit reproducible family, "u10" is within 1 ulp, and "purec" uses no FMA.
namespace carrysim::portable {

double sin(double x) { return Sleef_cinz_sind1_u10purec(x); }
// Bullet takes the cosine of every body's turn twice a step, even if the body sleeps.
double cos(double x) { return x == 0 ? 1 : Sleef_cinz_cosd1_u10purec(x); }
double tan(double x) { return Sleef_cinz_tand1_u10purec(x); }
double asin(double x) { return Sleef_cinz_asind1_u10purec(x); }
double acos(double x) { return Sleef_cinz_acosd1_u10purec(x); }
double atan2(double y, double x) { return Sleef_cinz_atan2d1_u10purec(y, x); }
double pow(double x, double y) { return Sleef_cinz_powd1_u10purec(x, y); }

}  // namespace carrysim::portable
