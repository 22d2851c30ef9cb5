/** An item of `ask` is a row's id, after this if it asks for the simulated value. */
export const simulatedMark = "sim:";

export const readQuestion = (item: string): { id: string; isSimulated: boolean } => ({
  id: item.replace(simulatedMark, ""),
  isSimulated: item.startsWith(simulatedMark),
});
