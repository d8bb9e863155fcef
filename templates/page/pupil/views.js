/* The Student way. */

VIEWS.push(
  { id: "practice", group: "pupil", title: "practice.title", summary: "practice.summary", draw: drawPractice },
  { id: "textbook", group: "pupil", title: "textbook.title", summary: "textbook.summary", draw: drawTextbook },
  { id: "play", group: "pupil", title: "play.title", summary: "play.summary", draw: drawPlay });
