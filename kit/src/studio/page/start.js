// Loads the studio, and says so if it cannot.

try {
  await import("./main.js");
  byId("loading").remove();
} catch (error) {
  byId("loading").textContent = `The studio could not start. ${error instanceof Error ? error.message : error}`;
  throw error;
}

export {};
