// Replaces glibc's CPU-dependent functions for the whole process, which is the only way to reach the calls
// inside Bullet's prebuilt libraries. A program opts in by linking the carrysim_portable_math target.

#include "core/portable.hpp"

namespace portable = carrysim::portable;

extern "C" {

// Tells the library that these are in force.
extern const bool carrysim_portable_math = true;

double sin(double x) { return portable::sin(x); }
double cos(double x) { return portable::cos(x); }
double asin(double x) { return portable::asin(x); }
double acos(double x) { return portable::acos(x); }
double atan2(double y, double x) { return portable::atan2(y, x); }
double pow(double x, double y) { return portable::pow(x, y); }

void sincos(double x, double* sine, double* cosine) {
  *sine = portable::sin(x);
  *cosine = portable::cos(x);
}

}  // extern "C"
