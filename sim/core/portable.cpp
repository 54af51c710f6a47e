#include "core/portable.hpp"

// "cinz" is SLEEF's bit-for-bit reproducible family, "u10" is within 1 ulp, and "purec" uses no FMA. SLEEF's
// own header is generated for one kind of CPU, so it is not used. NOLINTBEGIN(readability-identifier-naming)
extern "C" {
double Sleef_cinz_sind1_u10purec(double);
double Sleef_cinz_cosd1_u10purec(double);
double Sleef_cinz_tand1_u10purec(double);
double Sleef_cinz_asind1_u10purec(double);
double Sleef_cinz_acosd1_u10purec(double);
double Sleef_cinz_atan2d1_u10purec(double, double);
double Sleef_powd1_u10purec(double, double);
}
// NOLINTEND(readability-identifier-naming)

namespace carrysim::portable {

double sin(double x) { return Sleef_cinz_sind1_u10purec(x); }
// Bullet takes the cosine of every body's turn twice a step, even if the body sleeps.
double cos(double x) { return x == 0 ? 1 : Sleef_cinz_cosd1_u10purec(x); }
double tan(double x) { return Sleef_cinz_tand1_u10purec(x); }
double asin(double x) { return Sleef_cinz_asind1_u10purec(x); }
double acos(double x) { return Sleef_cinz_acosd1_u10purec(x); }
double atan2(double y, double x) { return Sleef_cinz_atan2d1_u10purec(y, x); }
// Bullet raises (1 - damping) to a power twice per body and step, and our bodies leave that damping at zero.
double pow(double x, double y) { return x == 1 ? 1 : Sleef_powd1_u10purec(x, y); }

}  // namespace carrysim::portable
