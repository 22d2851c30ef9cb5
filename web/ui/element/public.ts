// The element as a host's scripts see it. The package ships these types, so they import nothing.

/** One headline number. What is not simulated, or is undefined, is absent. */
export interface ReportRow {
  id: string;
  label: string;
  /** Null where the quantity does not exist, and then `reason` says why. */
  exact: number | null;
  reason?: string;
  simulated?: number;
  standardError?: number;
  /** The range that holds at least 95% of runs of this size. */
  ordinary?: [number, number];
}

export interface LabReport {
  rows: ReportRow[];
}

export interface ProportionLabElement extends HTMLElement {
  /** The scenario as text, with the reader's changes. Setting it starts afresh; attributes override it. */
  scenario: Record<string, string | undefined>;
  /** The report that was last drawn in full. */
  readonly report: LabReport | undefined;
  /** Drops the reader's changes. */
  reset(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "proportion-lab": ProportionLabElement;
  }
  interface GlobalEventHandlersEventMap {
    report: CustomEvent<LabReport>;
  }
}
