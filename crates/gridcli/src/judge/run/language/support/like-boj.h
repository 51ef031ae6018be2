/* Included before every C and C++ source, so that what BOJ's GCC accepts builds with other compilers. */

#if defined(__cplusplus) && defined(__clang__)
#pragma clang diagnostic ignored "-Wc++11-narrowing"
#pragma clang diagnostic ignored "-Wregister"
#pragma clang diagnostic ignored "-Wreserved-user-defined-literal"
/* GCC's library keeps these, although C++17 removed them. */
#define _LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
#endif

/* The <filesystem> of MinGW-w64 8.1 does not compile, and its <bits/stdc++.h> includes that. */
#if defined(__MINGW32__) && !defined(__clang__) && __GNUC__ == 8
#define _GLIBCXX_FILESYSTEM 1
#endif

#ifndef __cplusplus
/* No one compiler knows every name below. */
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wunknown-warning-option"
/* Clang and GCC 14 make these errors. */
#pragma GCC diagnostic ignored "-Wdeclaration-missing-parameter-type"
#pragma GCC diagnostic ignored "-Wreturn-mismatch"
#pragma GCC diagnostic ignored "-Wreturn-type"
#pragma GCC diagnostic ignored "-Wimplicit-function-declaration"
#pragma GCC diagnostic ignored "-Wimplicit-int"
#pragma GCC diagnostic ignored "-Wincompatible-pointer-types"
#pragma GCC diagnostic ignored "-Wint-conversion"
#endif
