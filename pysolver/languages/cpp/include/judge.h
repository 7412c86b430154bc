/* What a program finds under the judge's GCC, and may not find under another compiler. */
#ifndef TILT_LAB_JUDGE
#define TILT_LAB_JUDGE

#if defined(__wasi__) || defined(_WIN32)
typedef unsigned int uint;
typedef unsigned short ushort;
#endif

#ifdef __cplusplus
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE

/* The source has these in place of __gcd and __lg. */
namespace std {
template <class T> T judge_gcd(T a, T b) { return b == 0 ? a : judge_gcd<T>(b, a % b); }
template <class T> T judge_lg(T n) { return 63 - __builtin_clzll(n); }
}
using std::judge_gcd;
using std::judge_lg;
#endif
#endif
