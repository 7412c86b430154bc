/* Keeps a watched program's log, as model/snapshots.py describes. It is C and C++ at once. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { MOST_SITES = 4096, MOST_NAMES = 64, MOST_ITEMS = 700, MOST_DEPTH = 4096, SLOTS = 1 << 18 };

int watch_side;
static FILE *out;
static long long steps, most_steps, characters, most_characters, window_start, window_end;
static long long counts[MOST_SITES], lasts[MOST_SITES], last_snapshot;
static int quotas[MOST_SITES], sites, skipped_site, skipped_rounds;
static char masks[MOST_SITES][MOST_NAMES];
static int depth, site_at[MOST_DEPTH];

/* The snapshot and the value that are being written. */
static int site, is_whole, names, numbers[MOST_NAMES], length, items;
static char text[1 << 16];

/* Values by their hash. */
static unsigned long long hashes[SLOTS];
static int slots[SLOTS], values;

static int number_of_text(void) {
  unsigned long long hash = 14695981039346656037ull;
  for (int at = 0; at < length; at++) hash = (hash ^ (unsigned char)text[at]) * 1099511628211ull;
  int slot = (int)(hash % SLOTS);
  while (hashes[slot] && hashes[slot] != hash) slot = (slot + 1) % SLOTS;
  if (!hashes[slot]) {
    hashes[slot] = hash, slots[slot] = values++;
    characters += fprintf(out, "=%.*s\n", length, text);
  }
  return slots[slot];
}

static void add(char letter) {
  if (length < (int)sizeof text) text[length++] = letter;
  else items = MOST_ITEMS + 1;
}

void watch_text(const char *more) {
  while (*more) add(*more++);
}
void watch_letter(int letter) {
  add(letter < ' ' || letter > '~' || letter == '"' || letter == '\\' ? ' ' : (char)letter);
}
void watch_number(long long number) {
  unsigned long long rest = number < 0 ? 0 - (unsigned long long)number : number;
  char digits[24];
  int count = 0;
  do digits[count++] = (char)('0' + rest % 10);
  while (rest /= 10);
  if (number < 0) add('-');
  while (count) add(digits[--count]);
}
void watch_comma(void) {
  items++;
  if (text[length - 1] != '[' && text[length - 1] != '{') add(',');
}
int watch_room(void) { return items <= MOST_ITEMS; }

static int number_of_list(const long long *list) {
  length = 0, add('[');
  for (int at = 0; at < sites; at++) watch_comma(), watch_number(list[at]);
  add(']');
  return number_of_text();
}

static void finish(const char *how) {
  int counted = number_of_list(counts), last = number_of_list(lasts);
  fprintf(out, "%s %lld %d %d\n", how, steps, counted, last);
  fflush(NULL);
}
static void finish_at_exit(void) { finish("end"); }

static void start(void) {
  FILE *plan = fopen(".plan", "r");
  out = fopen(".log", "w");
  if (!plan || !out) _Exit(1);
  fscanf(plan, "%lld %lld %d %lld %lld %d %d %d", &most_steps, &most_characters, &watch_side,
         &window_start, &window_end, &skipped_site, &skipped_rounds, &sites);
  if (sites > MOST_SITES) _Exit(1);
  for (int at = 0; at < sites; at++) fscanf(plan, "%d %63s", &quotas[at], masks[at]);
  atexit(finish_at_exit);
}

void watch_enter(void) { depth++; }
void watch_leave(void) { depth--; }
int watch_skip(int loop) { return loop == skipped_site && counts[loop] <= skipped_rounds; }

int watch_pass(int passed) {
  if (!out) start();
  if (steps >= most_steps || characters > most_characters || values > SLOTS / 2)
    finish("cut"), _Exit(0);
  lasts[passed] = ++steps, counts[passed]++, site_at[depth % MOST_DEPTH] = passed;
  is_whole = steps >= window_start && steps < window_end;
  site = passed, names = 0;
  return is_whole || quotas[passed]-- > 0;
}

int watch_open(void) {
  length = items = 0;
  if (is_whole || masks[site][names + 1] == '1') return 1;
  numbers[names++] = -1;
  return 0;
}

void watch_close(void) {
  if (!watch_room()) length = 0, watch_text("null");
  numbers[names++] = number_of_text();
}

void watch_end(void) {
  length = 0, add('[');
  for (int at = 0; at < sites; at++)
    if (lasts[at] > last_snapshot) watch_comma(), watch_number(at);
  add(']');
  int ran = number_of_text(), caller = depth > 1 ? site_at[(depth - 1) % MOST_DEPTH] : -1;
  characters += fprintf(out, "%lld %d %d %d %d", last_snapshot = steps, site, depth, caller, ran);
  for (int at = 0; at < names; at++) characters += fprintf(out, " %d", numbers[at]);
  fputc('\n', out), fflush(out);
}

#ifdef __cplusplus
}
#endif
