#include "core/montecarlo/subject.hpp"
#include "wasm/bindings/declare.hpp"

namespace lab::wasm {

// These two are handles. The API deletes a subject as soon as its call is over, and keeps one cache for each lab.
EMSCRIPTEN_BINDINGS(subject) {
  emscripten::class_<Cache>("Cache").constructor();
  const emscripten::class_<Subject> subject("Subject");
  declareList<Subject>("Subject");
  declareReply<Subject>("Subject");

  declareCall<proportionSubject>("proportionSubject");
  declareCall<countSubject>("countSubject");
  declareCall<choiceSubject>("choiceSubject");
  declareCall<contrastSubject>("contrastSubject");
  declareCall<shareSubject>("shareSubject");
  declareCall<shareContrastSubject>("shareContrastSubject");
  declareCall<leaderSubject>("leaderSubject");
}

}  // namespace lab::wasm
