find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_package(yaml-cpp REQUIRED)

# Debian's CMake files for Bullet give relative paths and name a library that it does not ship.
find_package(PkgConfig REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet-float64)
pkg_check_modules(sleef REQUIRED IMPORTED_TARGET sleef)
pkg_check_modules(base64 REQUIRED IMPORTED_TARGET stringencoders)
# Of the JSON libraries, this one reads the NaN that engines write into recordings.
pkg_check_modules(jsoncpp REQUIRED IMPORTED_TARGET jsoncpp)

# libcsv comes with no file for either tool.
find_library(CARRYSIM_LIBCSV csv REQUIRED)

# Nor does Debian's Recast.
find_library(CARRYSIM_RECAST Recast REQUIRED)
find_library(CARRYSIM_DETOUR Detour REQUIRED)
