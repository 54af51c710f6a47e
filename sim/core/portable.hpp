#pragma once

/// Elementary functions that give the same bits on every CPU and system. Simulation code calls these, never
/// <cmath>'s, which glibc picks by CPU and which the compiler folds with a different rounding.
namespace carrysim::portable {

double sin(double x);
double cos(double x);
double tan(double x);
double asin(double x);
double acos(double x);
double atan2(double y, double x);
double pow(double x, double y);

}  // namespace carrysim::portable
