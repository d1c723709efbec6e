export declare const name: string;
export declare const inject: string[];
export declare function apply(context: object, config?: unknown): void;