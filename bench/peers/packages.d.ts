// None of these packages ships types.
declare module "jsfxr";
declare module "zzfx";
declare const TinyMusic: any;
