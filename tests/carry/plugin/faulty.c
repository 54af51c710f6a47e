/* A model that raises a body steadily, and on tick 20 commits the fault that its setting names. Macros break
 * the plugin in other ways. */
#include <carrysim/plugin.h>
#include <math.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { NONE, NOT_A_NUMBER, BAD_POINTER, ABORT, RECURSE, EXIT, QUICK_EXIT, HANG };
enum { FAULT, ON_THREAD, SPEED, CHATTY, GEARS };

static const char* const faults[] = {"none", "nan",        "bad_pointer", "abort", "overflow",
                                     "exit", "quick_exit", "hang",        NULL};

static const carrysim_setting settings[] = {
    {.name = "fault", .type = CARRYSIM_CHOICE, .choices = faults},
    {.name = "on_thread", .type = CARRYSIM_BOOLEAN},
    {"speed", "Upward, in m/s.", .default_value = 0.25, .max = 2},
    {.name = "chatty", .type = CARRYSIM_BOOLEAN},
    {"gears", "Multiplies the speed.", .default_value = 1, .min = 1, .max = 9, .type = CARRYSIM_INTEGER},
};

struct grab {
  long calls;
  int chatty;
};

static int descend(int depth) {
  volatile char ballast[1024] = {1};
  return depth < 0 ? 0 : descend(depth + 1) + ballast[0];
}

static void* commit(void* fault) {
  volatile int* volatile nowhere = NULL;
  switch (*(const int*)fault) {
    case BAD_POINTER: *nowhere = 1; break;
    case ABORT: abort();
    case RECURSE: descend(0); break;
    case EXIT: exit(0); /* NOLINT(concurrency-mt-unsafe): that is the fault */
    case QUICK_EXIT: _exit(0);
    case HANG: sleep(3600); break; /* NOLINT(concurrency-mt-unsafe) */
    default: break;
  }
  return NULL;
}

#ifdef THREAD_ON_LOAD
/* Like a language's runtime, it cannot answer without a thread that it starts when it is loaded. */
static sem_t asked, answered;

static void* serve(void* unused) {
  while (sem_wait(&asked) == 0) sem_post(&answered);
  return unused;
}

__attribute__((constructor)) static void start_thread(void) {
  pthread_t thread;
  sem_init(&asked, 0, 0);
  sem_init(&answered, 0, 0);
  pthread_create(&thread, NULL, serve, NULL);
}
#endif

static void drive(const carrysim_input* in, void* state, carrysim_answer* answer) {
  struct grab* grab = state;
#ifdef THREAD_ON_LOAD
  sem_post(&asked);
  sem_wait(&answered);
#endif
  ++grab->calls;
  grab->chatty = in->settings[CHATTY] != 0;
  int fault = in->tick == 20 ? (int)in->settings[FAULT] : NONE;
  if (in->settings[ON_THREAD] != 0) {
    pthread_t thread;
    pthread_create(&thread, NULL, commit, &fault);
    pthread_join(thread, NULL);
  } else {
    commit(&fault);
  }
  answer->kind = CARRYSIM_VELOCITY;
  answer->velocity.y = fault == NOT_A_NUMBER ? NAN : in->settings[SPEED] * in->settings[GEARS];
}

static void cleanup(void* state) {
  const struct grab* grab = state;
  if (grab->chatty) fprintf(stderr, "cleanup after %ld\n", grab->calls);
}

#ifndef NAME
#define NAME "faulty"
#endif

const carrysim_model faulty = {NAME, 0, settings, 5, sizeof(struct grab), drive, cleanup};

#ifdef CRASH_ON_LOAD
__attribute__((constructor)) static void on_load(void) { abort(); }
#endif

#ifdef NEEDS_SYMBOL
void engine_log(void);
void uses_the_engine(void) { engine_log(); }
#endif

#ifdef VERSION
#undef CARRYSIM_PLUGIN_VERSION
#define CARRYSIM_PLUGIN_VERSION VERSION
#endif

#ifndef NO_ENTRY
CARRYSIM_PLUGIN(&faulty)
#endif
