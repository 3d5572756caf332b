// The part of htmx that the scripts use. A script element loads it, so it is a global.

interface HtmxContext {
  sourceElement: HTMLElement;
  sourceEvent: MouseEvent;
  request: { body: FormData | URLSearchParams; headers: Record<string, string>; timeout?: number; abort(): void };
  response?: { status: number; headers: Headers };
  text?: string;
  status: string;
}

/** One element of an answer, and the element of the page that it is about to replace. */
interface HtmxSwapTask {
  target: Element;
  fragment: DocumentFragment;
}

declare const htmx: {
  ajax(method: "POST", address: string, options: object): Promise<void>;
  swap(options: { text: string; target: Element; sourceElement: Element; swap: string }): Promise<void>;
  process(element: Element): void;
  trigger(element: Element, event: string): void;
  registerExtension(name: string, hooks: Record<string, (element: Element, detail: any) => unknown>): void;
};
