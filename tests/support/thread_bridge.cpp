// Tells the thread sanitizer, which cannot see into Qt, that an event is sent before it is delivered.

#include <QObject>

#include <dlfcn.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" void __tsan_acquire(void* address);
extern "C" void __tsan_release(void* address);
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace {

/// Stands for all signals, since their receivers are not known here.
char anySignal;

template <typename Function>
Function* qtsOwn(const char* symbol) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

bool noteDelivery(void** receiverAndEvent) {
    __tsan_acquire(static_cast<QObject*>(*receiverAndEvent)->thread());
    __tsan_acquire(&anySignal);
    return false;
}

[[maybe_unused]] const bool isListening = QInternal::registerCallback(QInternal::EventNotifyCallback, noteDelivery);

} // namespace

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* ret) {
    static auto* const invoke = qtsOwn<decltype(invokeMethodImpl)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
    __tsan_release(object->thread());
    return invoke(object, slot, type, ret);
}

void QMetaObject::activate(QObject* sender, const QMetaObject* type, int index, void** argv) {
    static auto* const send =
        qtsOwn<void(QObject*, const QMetaObject*, int, void**)>("_ZN11QMetaObject8activateEP7QObjectPKS_iPPv");
    __tsan_release(&anySignal);
    send(sender, type, index, argv);
    __tsan_release(&anySignal); // The arguments have been copied meanwhile.
}
